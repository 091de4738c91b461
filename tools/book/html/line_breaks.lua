-- Lets a narrow screen wrap a long expression or path at its punctuation, instead of inside a word.

local max_run_length = 32 -- characters without a space; a phone shows at least this many

---@param html string
---@return boolean
local function has_long_run(html)
  for run in html:gsub("<.->", ""):gsub("&%w+;", "?"):gmatch("%S+") do
    if utf8.len(run) > max_run_length then return true end
  end
  return false
end

---@param html string
---@return string? html nil if it needs no change
local function insert_breaks(html)
  if not has_long_run(html) then return nil end
  return (">" .. html):gsub(">[^<]+", function(text)
    return (text:gsub("[(/,=]+", "%0<wbr>"):gsub("::", "%0<wbr>"):gsub("%.%f[^.%d]", "%0<wbr>"):gsub("%.$", ".<wbr>"))
  end):sub(2)
end

---@param html string
---@return string html with <wbr> in its code blocks, their source links, and a source page's title
return function(html)
  return (html:gsub("<pre.-</pre>", function(block) return (block:gsub("[^\n]+", insert_breaks)) end)
    :gsub("<sub>.-</sub>", insert_breaks)
    :gsub("<h1><code>.-</h1>", insert_breaks))
end
