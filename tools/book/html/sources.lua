-- Makes the page that shows a source file, with a backlink to each page that links to it.

local site = require("site")

local languages = { hpp = "cpp", js = "javascript", sh = "bash", py = "python", yml = "yaml", workbook = "bash" }

---@param file string
---@param source Source
---@param locale Locale
---@return pandoc.Blocks
local function make_backlinks(file, source, locale)
  local backlinks = source.backlinks:filter(function(backlink) return backlink.page.locale == locale end)
  if #backlinks == 0 then return pandoc.Blocks({}) end
  local inlines = pandoc.Inlines(locale.back_to)
  for _, backlink in ipairs(backlinks) do
    local title = backlink.page.title
    local url = site.make_relative_url(file, backlink.page.html_path) .. "#" .. backlink.anchor
    local section_number = #backlinks > 1 and title:match("^%d+%.%d+")
    inlines:extend({ pandoc.Space(), pandoc.Link(section_number or title, url, title) })
  end
  return pandoc.Blocks({ pandoc.Div(pandoc.Plain(inlines), { id = "backlinks" }) })
end

---An exercise's opening comment as paragraphs, which reflow on any screen. A preformatted paragraph stays so.
---@param comment string
---@return pandoc.Blocks
local function parse_task(comment)
  local blocks = pandoc.Blocks({})
  for text in (("\n" .. comment):gsub("\n// ?", "\n"):sub(2) .. "\n\n"):gmatch("(.-)\n\n") do
    local is_preformatted = text:find("  ") or text:find("\n%d+%. ") or text:find("\n%- ")
    blocks:insert(is_preformatted and pandoc.CodeBlock(text) or pandoc.Para(text))
  end
  return blocks
end

---@param file string
---@param source Source
---@return string html which both editions share
local function render_source(file, source)
  local blocks = pandoc.Blocks({})
  local code = source.text:gsub("\r", ""):gsub("\n$", "")
  local comment, rest = code:match("^(//.-)\n\n(.*)")
  if comment and file:find("^ch.*/exercises/") then blocks, code = parse_task(comment), rest end
  local extension = file:match("[^./]*$")
  local language = file:find("CMakeLists") and "cmake" or languages[extension] or extension
  blocks:insert(pandoc.CodeBlock(code, pandoc.Attr("L", { language, "numberLines" })))
  return site.render_html({ pandoc.Div(blocks, { lang = "en-GB" }) })
end

---@param file string
---@param source Source
---@param locale Locale
---@return Page
return function(file, source, locale)
  source.html = source.html or render_source(file, source)
  local header = make_backlinks(file, source, locale)
  header:insert(pandoc.Header(1, { pandoc.Code(file) }))
  local exercise = file:match("^ch.*/exercises/([%w_]+)%.cpp$")
  if exercise and locale.task_command then
    local command = pandoc.Code(("./workbook task %s --lang %s"):format(exercise, locale.code))
    header:insert(pandoc.Para({ pandoc.Str(locale.task_command), pandoc.Space(), command }))
  end
  return { file = file, html_path = site.get_html_path(file, locale), title = pandoc.path.filename(file),
    blocks = header, html = site.render_html(header) .. source.html, locale = locale, text_locale = locale }
end
