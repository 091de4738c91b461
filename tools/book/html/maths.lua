-- Converts formulas to MathML, with corrections for what browsers would typeset badly.

local site = require("site")

-- pandoc writes an accent as a combining character. That has no width, so a browser may not paint it.
local spacing_accents = {
  ["\u{302}"] = "ˆ", ["\u{303}"] = "˜", ["\u{304}"] = "¯", ["‾"] = "¯", ["\u{307}"] = "˙", ["\u{308}"] = "¨",
  ["\u{30C}"] = "ˇ", ["\u{306}"] = "˘", ["\u{301}"] = "´", ["\u{300}"] = "`", ["\u{20D7}"] = "→",
}

---Splits `tex` at each top-level \qquad, so that a narrow screen can stack the formulas.
---@param tex string
---@return pandoc.Div
local function make_display_block(tex)
  local formulas, pending = pandoc.List(), ""
  for part in (tex .. "\\qquad"):gmatch("(.-)\\qquad") do
    pending = pending .. part
    local grouped = pending:gsub("\\begin", "{"):gsub("\\end", "}"):gsub("\\left%A", "{"):gsub("\\right%A", "}")
    if grouped:gsub("%b{}", ""):find("{") then
      pending = pending .. "\\qquad"
    else
      formulas:insert(pandoc.Math("DisplayMath", pending))
      pending = ""
    end
  end
  if pending ~= "" then formulas:insert(pandoc.Math("DisplayMath", pending)) end
  return pandoc.Div(pandoc.Para(formulas), { class = "scroll" })
end

---Prevents a line break between a formula and the punctuation after it.
---@param inlines pandoc.Inlines
---@return pandoc.Inlines
local function protect_punctuation(inlines)
  for i = #inlines - 1, 1, -1 do
    if inlines[i].t == "Math" and inlines[i + 1].t == "Str" then
      inlines[i] = pandoc.Span({ inlines[i], (inlines:remove(i + 1)) }, { class = "nowrap" })
    end
  end
  return inlines
end

---pandoc 3 writes function names and unary signs as identifiers, so browsers would show ln 10 as ln10.
---@param html string
---@return string html with those as operators, as pandoc 2 writes them
local function normalise_operators(html)
  return (html:gsub('<mrow><mi mathvariant="normal">(%a+)</mi><mo>&#8289;</mo></mrow>', "<mo>%1</mo>")
    :gsub("<mi>−</mi>", '<mo form="prefix">−</mo>'))
end

---Spaces a formula as TeX does: brackets stretch only when asked, and signs, thousands and ln stay close.
---@param html string
---@param tex string
---@return string
local function adjust_spacing(html, tex)
  if not tex:find("\\left%A") then
    html = html:gsub('stretchy="true"( form="%a+">[()|%[%]])', 'stretchy="false"%1')
      :gsub('"false"( form="prefix">.</mo><mtable)', '"true"%1'):gsub('(</mtable><mo stretchy=)"false"', '%1"true"')
  end
  for _, sign in ipairs({ "−", "±" }) do
    html = html:gsub("([=,(]</mo>)<mo>" .. sign, '%1<mo form="prefix">' .. sign)
  end
  return (html:gsub("<mo>(%a+)</mo>", '<mo lspace="0" rspace="0.15em">%1</mo>'))
end

---@param html string
---@return string
local function replace_accents(html)
  return (html:gsub('<mo accent="true">([^<]*)</mo>', function(accent)
    local class = accent == "¯" and "overline" or spacing_accents[accent] and "accent" or "wide"
    return ('<mo accent="true" class="%s">%s</mo>'):format(class, spacing_accents[accent] or accent)
  end))
end

---@param page Page
return function(page)
  page.blocks = page.blocks:walk({
    CodeBlock = function(block) return block.classes[1] == "math" and make_display_block(block.text) or nil end,
    Para = function(paragraph)
      local item = paragraph.content[1]
      return #paragraph.content == 1 and item.mathtype == "DisplayMath" and make_display_block(item.text) or nil
    end,
  }):walk({ Inlines = protect_punctuation }):walk({
    Math = function(formula)
      formula.text = formula.text:gsub("(%d+){,}(%d+)", "\\text{%1,%2}")
      local html = site.render_html({ pandoc.Plain({ formula }) })
      if not html:find("<math") then site.report_problem(page, "cannot set the formula " .. formula.text) end
      return pandoc.RawInline("html", replace_accents(adjust_spacing(normalise_operators(html), formula.text)))
    end,
  })
end
