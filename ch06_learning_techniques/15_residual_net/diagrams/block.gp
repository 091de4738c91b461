# A residual block: the forward pass above, and the backward pass below.
eval canvas(12, 6.9)
font_size = 22

eval node(0.9, 4.5, "x", blue)
eval box(5.4, 4.5, 2.4, 1.1, "f", green)
eval node(8.8, 4.5, "+", blue)
eval node(11.1, 4.5, "y", blue)
eval arrow(0.9, 4.5, 5.4, 4.5, "", grey)
eval arrow(5.4, 4.5, 8.8, 4.5, "f(x)", grey)
eval arrow(8.8, 4.5, 11.1, 4.5, "", grey)
thickness = 4
eval line(2.9, 4.5, 2.9, 6, "", blue)
eval line(2.9, 6, 8.8, 6, "x", blue)
eval arrow(8.8, 6, 8.8, 4.5, "", blue)

thickness = 2
eval node(11.1, 1, "δ", vermilion)
eval box(6.3, 1, 2.4, 1.1, "f", green)
eval node(2.9, 1, "+", vermilion)
eval arrow(11.1, 1, 6.3, 1, "", grey)
eval arrow(6.3, 1, 2.9, 1, "J^Tδ", grey)
eval arrow(2.9, 1, 0.4, 1, "δ + J^Tδ", grey)
thickness = 4
eval line(8.8, 1, 8.8, 2.5, "", vermilion)
eval line(8.8, 2.5, 2.9, 2.5, "δ", vermilion)
eval arrow(2.9, 2.5, 2.9, 1, "", vermilion)
