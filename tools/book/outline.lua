-- Prints a page's comments, links, headings and GitHub warnings for page.hpp, as KIND <tab> LINE <tab> TEXT.
-- pandoc must read the page with the sourcepos extension, which wraps every element in one with its source position.

---@param kind string
---@param line integer
---@param text string
local function print_record(kind, line, text)
  print(kind, line, (text:gsub("%s", " ")))
end

---@param element pandoc.Block|pandoc.Inline
---@return integer?
local function get_line(element)
  local line
  for name, value in pairs(element.attributes) do -- in a list, the item's position precedes the element's own
    if name == "data-pos" then line = tonumber(value:match("(%d+):%d+%-")) end
  end
  return line
end

---@param kind string
---@param pattern string captures an offset, then the text to print
---@param text string
---@param first_line integer
local function print_matches(kind, pattern, text, first_line)
  for offset, match in text:gmatch(pattern) do
    print_record(kind, first_line + select(2, text:sub(1, offset):gsub("\n", "")), match)
  end
end

local recent_text = "" -- pandoc splits "<!--" across several Str elements

---@param wrapper pandoc.Div|pandoc.Span
local function visit_wrapper(wrapper)
  local element = wrapper.content[1] or {}
  if element.t == "RawBlock" or element.t == "RawInline" then
    print_matches("comment", "()(<!%-%-[^\n\t>]*)", element.text, get_line(wrapper))
    print_matches("link", '()%ssrc="(.-)"', element.text, get_line(wrapper))
    print_matches("link", '()%shref="(.-)"', element.text, get_line(wrapper))
  elseif element.t == "Math" then
    print_matches("malformed", "()(<!%-%-)", element.text, get_line(wrapper))
  elseif element.t == "Str" then
    recent_text = recent_text:sub(-3) .. element.text
    print_matches("malformed", "()(<!%-%-)", recent_text, get_line(wrapper))
  end
end

local warnings = {
  ["*"] = "this * opens or closes nothing; keep punctuation outside it, as in **편향**(bias)은, or write \\*",
  ["~"] = "GitHub strikes out the text between two ~; write a range as 1–5 or 1\\~5",
  ["$"] = "GitHub shows a formula only with a space or ( before it, and no Latin letter or digit after it",
}

---Warns of Markdown that GitHub renders wrongly, which is common in Korean because particles follow with no space.
---@param inlines pandoc.Inlines
local function check_github_syntax(inlines)
  local elements = inlines:map(function(inline) return inline.t == "Span" and inline.content[1] or inline end)
  for i, element in ipairs(elements) do
    local before, after = elements[i - 1] or pandoc.Space(), elements[i + 1] or pandoc.Space()
    local position = inlines[i].t == "Span" and inlines[i].attributes["data-pos"]
    local delimiter = element.t == "Str" and element.text:match("^[*~]")
    if position and delimiter then
      local first_column, end_column = position:match(":(%d+)%-%d+:(%d+)$")
      local is_escaped = end_column - first_column ~= #element.text
      if not is_escaped then print_record("warning", get_line(inlines[i]), warnings[delimiter]) end
    elseif position and element.mathtype == "InlineMath" then
      local can_open = before.t == "Space" or before.t:find("Break") or before.t == "Str" and before.text:find("%($")
      if not can_open or after.t == "Str" and after.text:find("^[A-Za-z0-9_]") then
        print_record("warning", get_line(inlines[i]), warnings["$"])
      end
    end
  end
end

return { { Inlines = check_github_syntax }, {
  traverse = "topdown",
  Div = visit_wrapper,
  Span = visit_wrapper,
  Link = function(link) print_record("link", get_line(link), link.target) end,
  Image = function(image) print_record("link", get_line(image), image.src) end,
  Header = function(heading) print_record("anchor", get_line(heading), heading.identifier) end,
}, {
  Pandoc = function() return pandoc.Pandoc({}) end,
} }
