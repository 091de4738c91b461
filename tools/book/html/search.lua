-- Makes the search page, and writes its index: the glossary's terms, and each page's text split into passages.

local site = require("site")
local to_plain_text = require("plain_text")

---@param text string on one line
---@return string literal in JavaScript
local function quote(text)
  return '"' .. text:gsub('[\\"]', "\\%0") .. '"'
end

---A passage runs from one heading to the next. A details element is a passage of its own, so that a result can open it.
---@param page Page
---@return string[] literals in JavaScript
local function format_passages(page)
  local literals, title = pandoc.List(), nil
  for id, heading, html in page.html:gsub("<h%d id", "\0%0"):gmatch('<h%d id="(.-)">(.-)</h%d>%s*([^\0]*)') do
    heading = to_plain_text(heading)
    title = title or heading
    local function add_passage(passage_id, passage_html)
      literals:insert(("{url: %s, page: %s, heading: %s, text: %s}"):format(
        quote(page.html_path .. "#" .. passage_id), quote(title), quote(heading), quote(to_plain_text(passage_html))))
      return ""
    end
    html = html:gsub('<div class="lab".-</div>', ""):gsub('<details id="(.-)".->(.-)</details>', add_passage)
    add_passage(id, html)
  end
  return literals
end

---@param term Term
---@return string literal in JavaScript
local function format_term(term)
  local names = pandoc.List({ term.name, term.other_name }) .. term.aliases
  return ("{url: %s, names: [%s], definition: %s}"):format(quote(term.page.html_path .. "#" .. term.heading.identifier),
    table.concat(names:map(quote), ", "), quote(pandoc.utils.stringify(term.definition)))
end

---@param pages Page[]
---@param terms Term[]
---@param locale Locale
---@return Page
return function(pages, terms, locale)
  local passages = pandoc.List()
  for _, page in ipairs(pages) do passages:extend(format_passages(page)) end
  local script = ("const passages = [\n%s\n];\nconst terms = [\n%s\n];\n"):format(
    table.concat(passages, ",\n"), table.concat(terms:map(format_term), ",\n"))
  site.write_file("search_index" .. locale.suffix .. ".js", script)
  local file, blocks = site.localize_file("search.md", locale), pandoc.Blocks({ pandoc.Header(1, locale.search) })
  return { file = file, html_path = site.get_html_path(file, locale), title = locale.search, blocks = blocks,
    html = site.render_html(blocks), locale = locale, text_locale = locale, is_search = true }
end
