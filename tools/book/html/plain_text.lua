-- Converts HTML to plain text. MathML becomes linear notation, such as √(a+b)/n, so that it keeps its meaning.

local entities = { lt = "<", gt = ">", amp = "&", quot = '"', ["#39"] = "'", ["#8289"] = "" }

local combining_accents = { ["ˆ"] = "\u{302}", ["˜"] = "\u{303}", ["¯"] = "\u{304}", ["˙"] = "\u{307}" }

---@param text string
---@return string text in parentheses, unless it is one symbol, number or group
local function parenthesise(text)
  local is_atom = utf8.len(text) == 1 or text:find("^[%d.]+$") or text:find("^%a+$") or text:find("^%b()$")
  return is_atom and text or "(" .. text .. ")"
end

local script_end = "\1" -- becomes a space if a letter or digit follows, which would look like part of the script

local function format_subscript(children) return children[1] .. "_" .. parenthesise(children[2]) .. script_end end
local function format_superscript(children) return children[1] .. "^" .. parenthesise(children[2]) .. script_end end
local function format_both_scripts(children) return format_superscript({ format_subscript(children), children[3] }) end

---@type table<string, fun(children: string[]): string> by tag; any other element is the concatenation of its children
local formatters = {
  annotation = function() return "" end,
  mfrac = function(children) return "(" .. parenthesise(children[1]) .. "/" .. parenthesise(children[2]) .. ")" end,
  msqrt = function(children) return "√" .. parenthesise(table.concat(children)) end,
  mroot = function(children) return parenthesise(children[1]) .. "^(1/" .. parenthesise(children[2]) .. ")" end,
  msup = format_superscript,
  msub = format_subscript,
  munder = format_subscript,
  msubsup = format_both_scripts,
  munderover = format_both_scripts,
  mover = function(children)
    local accent = combining_accents[children[2]]
    return accent and parenthesise(children[1]) .. accent or format_superscript(children)
  end,
  mo = function(children) return (table.concat(children):gsub("^%a+$", "%0 ")) end,
  mtr = function(children) return table.concat(children, "\u{A0}") end,
  mtable = function(children) return table.concat(children, "; ") end,
}

---@param mathml string one math element
---@return string text
local function linearise_math(mathml)
  local stack = { {} } -- the children so far of each open element
  for slash, tag, attributes, text in mathml:gmatch("<(/?)(%w+)([^>]*)>([^<]*)") do
    if slash == "/" then
      local result = (formatters[tag] or table.concat)(table.remove(stack))
      table.insert(stack[#stack], result)
    elseif attributes:find("/$") then
      table.insert(stack[#stack], "")
    else
      table.insert(stack, {})
    end
    if text ~= "" then table.insert(stack[#stack], text) end
  end
  local text = table.concat(stack[1]):gsub(script_end .. "([%w\xCE\xCF])", " %1"):gsub(script_end, "") -- CE, CF: Greek
  return text .. (mathml:find('display="block"') and " " or "")
end

---@param html string
---@return string text on one line
return function(html)
  local text = html:gsub("<!%-%-.-%-%->", ""):gsub("<math.-</math>", linearise_math):gsub("<.->", "")
  return (text:gsub("&([#%w]+);", entities):gsub("[%c ]+", " "))
end
