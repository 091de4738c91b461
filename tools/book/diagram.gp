# Draws a diagram in the look of the figures. docs/book.md lists the helpers.
#
#   gnuplot -d -c tools/book/diagram.gp SECTION/diagrams/NAME.gp > SECTION/figures/NAME.svg
#
# gnuplot has no procedures, so each helper returns commands for `eval`. Names that end in _ are private.

set encoding utf8

# Okabe and Ito's palette, as in common/plot.
blue = 0x0072b2; vermilion = 0xd55e00; green = 0x009e73; orange = 0xe69f00; purple = 0xcc79a7; sky = 0x56b4e9
black = 0x000000; grey = 0x888888; white = 0xffffff

# A diagram may change these between calls.
font_size = 24  # in pixels, which a phone halves
radius = 0.5    # of a node
cell = 0.7      # the side of a cell
thickness = 2
dashed = 0
along = 0.5     # where an arrow's text is, from 0 at its tail to 1 at its head
align = "center"

pixels_ = 60  # to a unit
curves_ = ""

canvas(w, h) = sprintf("set terminal svg size %d, %d enhanced rounded font 'sans-serif,%d' background '#ffffff';", \
                       pixels_ * w, pixels_ * h, font_size) . sprintf("set xrange [0:%f]; set yrange [0:%f];", w, h)

# The text goes through a variable, so that it may hold any quotation mark.
label(x, y, text, colour) = (text_ = "" . text, \
  sprintf("set label text_ at %f, %f %s front font ',%d' textcolor rgb %d;", x, y, align, font_size, colour))

tint_channel_(colour, shift, strength) = int(255 - strength * (255 - (colour >> shift & 255))) << shift
tint(colour, strength) = tint_channel_(colour, 16, strength) + tint_channel_(colour, 8, strength) \
  + tint_channel_(colour, 0, strength)
format_stroke_(colour) = \
  sprintf("linecolor rgb %d linewidth %f dashtype %s", colour, thickness, dashed ? "(3, 4)" : "solid")
format_fill_(colour, strength) = \
  sprintf("fillcolor rgb %d fillstyle solid border %s;", tint(colour, strength), format_stroke_(colour))
format_rectangle_(x, y, w, h) = sprintf("set object rectangle center %f, %f size %f, %f ", x, y, w, h)

# Each shape stores its size in variables named after its centre, which arrows read. A circle has no height.
make_variable_name_(part, x, y) = sprintf("%s_%d_%d_", part, floor(100 * x + 1e4 + 0.5), floor(100 * y + 1e4 + 0.5))
store_size_(x, y, w, h) = \
  sprintf("%s = %f; %s = %f;", make_variable_name_("w", x, y), w, make_variable_name_("h", x, y), h)

node(x, y, text, colour) = sprintf("set object circle at %f, %f size %f ", x, y, radius) . format_fill_(colour, 0.15) \
  . label(x, y, text, black) . store_size_(x, y, 2 * radius, 0)

box(x, y, w, h, text, colour) = format_rectangle_(x, y, w, h) . format_fill_(colour, 0.15) \
  . label(x, y, text, black) . store_size_(x, y, w, h)

# Cells are counted from 0, row by row. A list of shades that is too short repeats.
draw_cell_(x, y, k, colour) = format_rectangle_(x, y, cell, cell) \
  . format_fill_(colour, 0.6 * word(shades_, k % words(shades_) + 1)) . label(x, y, word(texts_, k + 1), black)
cells(x, y, rows, columns, shades, texts, colour) = (shades_ = shades, texts_ = texts, \
  store_size_(x, y, columns * cell, rows * cell) . sprintf( \
    "do for [k_ = 0:%d] { eval draw_cell_(%f + k_ %% %d * cell, %f - k_ / %d * cell, k_, %d) }", rows * columns - 1, \
    x - (columns - 1) * cell / 2., columns, y + (rows - 1) * cell / 2., columns, colour))

# The distance from (x, y) to the edge of the shape with that centre, along the complex number `direction`.
min_(a, b) = a < b ? a : b
compute_edge_distance_(w, h, direction) = \
  h == 0 ? w / 2 : min_(w / (abs(real(direction)) + 1e-9), h / (abs(imag(direction)) + 1e-9)) / 2
compute_inset_(x, y, direction) = exists(make_variable_name_("w", x, y)) \
  ? compute_edge_distance_(value(make_variable_name_("w", x, y)), value(make_variable_name_("h", x, y)), \
                           direction) + 0.04 : 0

# The text is above the line, or to the right of one that is upright.
draw_connector_(x1, y1, x2, y2, text, colour, head) = ( \
  direction_ = x2 - x1 + {0, 1} * (y2 - y1), direction_ = direction_ / abs(direction_), \
  from_ = x1 + {0, 1} * y1 + direction_ * compute_inset_(x1, y1, direction_), \
  to_ = x2 + {0, 1} * y2 - direction_ * compute_inset_(x2, y2, direction_), \
  normal_ = direction_ * {0, 1} * (real(direction_) > 0 || (real(direction_) == 0 && imag(direction_) < 0) ? 1 : -1), \
  label_position_ = from_ + along * (to_ - from_) + normal_ * font_size / 60., \
  sprintf("set arrow from %f, %f to %f, %f %s %s;", real(from_), imag(from_), real(to_), imag(to_), head, \
          format_stroke_(colour)) \
  . label(real(label_position_), imag(label_position_), text, colour == grey ? black : colour))
arrow(x1, y1, x2, y2, text, colour) = \
  draw_connector_(x1, y1, x2, y2, text, colour, "head filled size first 0.2, 22 fixed")
line(x1, y1, x2, y2, text, colour) = draw_connector_(x1, y1, x2, y2, text, colour, "nohead")

curve(x, y, from, to, colour) = (curves_ = curves_ \
  . sprintf(", [t = %f:%f] '+' using (%s):(%s) with lines %s", from, to, x, y, format_stroke_(colour)), "")

unset border; unset tics; unset key
set margins 0, 0, 0, 0
set samples 201

load ARG1
eval "plot '+' using (-1):(-1) with dots" . curves_
