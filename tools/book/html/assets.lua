-- Copies the style sheet, the scripts, the maths font and the labs into the book.

local site = require("site")

local static_files = {
  "book.css", "scripts/page.js", "scripts/scroll_restoration.js", "scripts/figures.js", "scripts/search.js",
}

-- From Debian's fonts-lmodern and libjs-lunr.
local font = "/usr/share/texmf/fonts/opentype/public/lm-math/latinmodern-math.otf"
local lunr = "/usr/share/javascript/lunr/lunr.min.js"

-- Latin, Greek, symbols and arrows, and the bold, italic and script letters of formulas: a third of the font.
local font_ranges = "20-17f,2c6-3ff,2000-23ff,27e6-27ff,1d400-1d4cf,1d538-1d56b,1d6a4-1d755,1d7ce-1d7e1"

---@param build_directory string
---@return Features features those of the optional parts that were available
return function(build_directory)
  for _, file in ipairs(static_files) do site.write_file(file, site.read_file(site.script_directory .. "/" .. file)) end
  -- Brackets and roots stretch only in a maths font, which many devices lack.
  if site.file_exists(font) then
    pandoc.pipe("hb-subset", { "--unicodes=" .. font_ranges, "--no-hinting", "--name-IDs=*",
      "--output-file=" .. site.output_directory .. "/maths.otf", font }, "")
  end
  local labs = build_directory .. "/labs"
  local features = { search = site.file_exists(lunr), labs = site.file_exists(labs) }
  if features.search then site.write_file("scripts/lunr.js", site.read_file(lunr)) end
  if features.labs then pandoc.pipe("cp", { "-RL", labs, site.output_directory .. "/labs" }, "") end
  return features
end
