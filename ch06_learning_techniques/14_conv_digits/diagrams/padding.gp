# A 3 x 3 filter with stride 2, on a 5 x 5 image with padding 1. Each outlined patch gives one output.
eval canvas(12, 6.6)
cell = 0.7
font_size = 22

border_row = "0 0 0 0 0 0 0 "
inner_row = "0 '' '' '' '' '' 0 "
eval cells(3.6, 3.2, 7, 7, "0", border_row . inner_row . inner_row . inner_row . inner_row . inner_row . border_row, grey)
eval cells(3.6, 3.2, 5, 5, "0.3", "", blue)
eval cells(10, 3.2, 3, 3, "0", "", grey)
eval arrow(6.4, 3.2, 8.6, 3.2, "k = 3", grey)
eval arrow(1.15, 5.9, 2.55, 5.9, "s = 2", black)
eval label(3.6, 0.35, "n = 5,  p = 1", black)
eval label(10, 1.7, "3 × 3", black)

outline(x, y, half_side, colour) = \
  line(x - half_side, y - half_side, x + half_side, y - half_side, "", colour) . ";" . \
  line(x + half_side, y - half_side, x + half_side, y + half_side, "", colour) . ";" . \
  line(x + half_side, y + half_side, x - half_side, y + half_side, "", colour) . ";" . \
  line(x - half_side, y + half_side, x - half_side, y - half_side, "", colour)
thickness = 5
eval outline(2.2, 4.6, 1.05, vermilion)
eval outline(9.3, 3.9, 0.3, vermilion)
eval outline(3.6, 4.6, 0.97, green)
eval outline(10, 3.9, 0.3, green)
