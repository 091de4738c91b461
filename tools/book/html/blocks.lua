-- Converts labs, figures, tables and program outputs to their HTML forms.

local convert_output = require("outputs")
local site = require("site")

---@param page Page
---@param arguments string of the marker
---@return pandoc.Div element which labs.js fills
local function make_lab(page, arguments)
  local root = site.make_relative_url(page.file, "")
  return pandoc.Div(pandoc.Para(page.locale.no_lab), pandoc.Attr("", { "lab" }, {
    { "data-lab", (arguments:gsub("settings=%S+", ""):match("%a+")) },
    { "data-settings", arguments:match('settings="(.-)"') or arguments:match("settings=(%S+)") or "" },
    { "data-root", root == "" and "./" or root },
  }))
end

---Replaces each lab's block with its element, and moves the instructions that follow it to above it.
---@param page Page
---@param blocks pandoc.Blocks
---@return pandoc.Blocks
local function insert_labs(page, blocks)
  for i, block in ipairs(blocks) do
    local arguments = block.t == "RawBlock" and block.text:match("^%s*<!%-%-%s*lab%s(.-)%-%->")
    if arguments then
      page.has_lab = true
      blocks[i] = make_lab(page, arguments)
      if blocks[i + 1] and blocks[i + 1].t == "Para" then blocks:remove(i + 1) end -- the sentence for GitHub
      local following = blocks[i + 2] -- after <!-- end -->
      if following and following.t == "Para" and pandoc.utils.stringify(following):find(page.text_locale.lab) then
        blocks:insert(i, blocks:remove(i + 2))
      end
    end
  end
  return blocks
end

---An image that is alone in its paragraph gets its alternative text as a caption, and a link to itself.
---@param paragraph pandoc.Para
---@return pandoc.Div?
local function make_figure(paragraph)
  local image = paragraph.content[1]
  if #paragraph.content ~= 1 or image.t ~= "Image" then return nil end
  local link = pandoc.Plain({ pandoc.Link({ image }, image.src) })
  return pandoc.Div({ link, pandoc.Para(image.caption) }, { class = "figure" })
end

---Prevents a line break after a flag's dashes.
---@param code pandoc.Code
---@return pandoc.RawInline?
local function protect_flags(code)
  if not code.text:find("%-%-%l") then return nil end
  local html = site.render_html({ pandoc.Plain({ code }) })
  return pandoc.RawInline("html", (html:gsub("%-%-%l[%w-]*", '<span class="nowrap">%0</span>')))
end

---Prevents a line break between a bracket or % and the Korean particle after it.
---@param word pandoc.Str
---@return pandoc.Span?
local function protect_particle(word)
  local hangul = "[\xEA-\xED]" -- the first byte of a syllable
  return word.text:find("[%)%%]" .. hangul) and pandoc.Span({ word }, { class = "nowrap" }) or nil
end

---@param page Page
return function(page)
  -- The template has its own links to the previous and next pages.
  local last_text = #page.blocks > 0 and pandoc.utils.stringify(page.blocks[#page.blocks]) or ""
  local locale = page.text_locale
  if last_text:find(locale.previous .. ": ") or last_text:find(locale.next .. ": ") then page.blocks:remove() end

  page.blocks = page.blocks:walk({
    Blocks = function(blocks) return insert_labs(page, blocks) end,
    Para = make_figure,
    CodeBlock = function(block) return block.classes[1] == "text" and convert_output(block.text) or nil end,
  }):walk({
    Table = function(block) return pandoc.Div({ block }, { class = "scroll" }) end,
    Code = protect_flags,
    Str = protect_particle,
  })
end
