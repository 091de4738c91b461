-- Makes the glossary from tools/book/glossary.yaml, and links each term to the passage that teaches it.

local locales = require("locales")
local site = require("site")

local stringify = pandoc.utils.stringify

---@class Term
---@field id string the same in both editions
---@field name string in the edition's language
---@field other_name string
---@field aliases string[]
---@field definition pandoc.Inlines
---@field page Page
---@field heading pandoc.Header of the passage that teaches it

local passage_cache = {}

---@param file string an English page
---@return {heading: string, emphasised: table<string, boolean>, text: string}[] passages in lower case, one per heading
local function read_passages(file)
  if passage_cache[file] then return passage_cache[file] end
  local passages = pandoc.List()
  local function record_emphasis(element) passages[#passages].emphasised[stringify(element):lower()] = true end
  for _, block in ipairs(site.parse_markdown(file)) do
    if block.t == "Header" then
      passages:insert({ heading = stringify(block):lower(), emphasised = {}, text = "" })
    elseif #passages > 0 and block.t ~= "Table" then
      passages[#passages].text = passages[#passages].text .. " " .. stringify(block):lower()
      block:walk({ Emph = record_emphasis, Strong = record_emphasis })
    end
  end
  passage_cache[file] = passages
  return passages
end

---The first passage that emphasises `phrase`; failing that, the first that has it in its heading, then in its text.
---@param file string
---@param phrase string in lower case
---@return integer index of the passage's heading; 1 if none matches
local function find_passage(file, phrase)
  for _, is_match in ipairs({
    function(passage)
      return passage.emphasised[phrase] or passage.emphasised[phrase .. "s"] or passage.emphasised[phrase .. "es"]
    end,
    function(passage) return passage.heading:find(phrase, 1, true) end,
    function(passage) return passage.text:find(phrase, 1, true) end,
  }) do
    local _, index = read_passages(file):find_if(is_match)
    if index then return index end
  end
  return 1
end

---@param pages Page[]
---@param locale Locale
---@return Term[] terms in alphabetical order
local function read_terms(pages, locale)
  local other_code = locale == locales.english and "ko" or "en"
  local yaml = site.read_file("tools/book/glossary.yaml") or ""
  local sections = pandoc.read("---\n" .. yaml .. "\n---\n", "markdown").meta
  local terms = pandoc.List()
  for _, page in ipairs(pages) do
    local english_file = site.localize_file(page.file, locales.english)
    for _, entry in ipairs(sections[english_file:match("^ch[^/]*/%d+_([%w_]+)/README%.md$") or ""] or {}) do
      local english_name, headings = stringify(entry.name.en):lower(), site.list_headings(page.blocks)
      terms:insert({
        id = english_name:gsub("%W+", "-"),
        name = stringify(entry.name[locale.code]),
        other_name = stringify(entry.name[other_code]),
        aliases = pandoc.List(entry.aliases or {}):map(stringify),
        definition = entry[locale.code],
        page = page,
        heading = headings[find_passage(english_file, entry.phrase and stringify(entry.phrase):lower() or english_name)]
          or headings[1],
      })
    end
  end
  terms:sort(function(a, b) return a.name:lower() < b.name:lower() end)
  return terms
end

---@param term Term
---@return table item of a definition list
local function make_entry(term)
  local label = pandoc.Inlines({ pandoc.Strong(term.name) })
  if term.other_name ~= term.name then
    label:extend({ pandoc.Space(), pandoc.Span(term.other_name, { class = "translation" }) })
  end
  local section_number = term.page.title:match("^%d+%.%d+") or term.page.title
  local title = term.heading.level == 1 and term.page.title or section_number .. " › " .. stringify(term.heading)
  local link = pandoc.Link(title, term.page.html_path .. "#" .. term.heading.identifier)
  local description = { pandoc.Plain(term.definition), pandoc.Div(pandoc.Plain({ link })) }
  return { { pandoc.Span(label, { id = term.id }) }, { description } }
end

---@param pages Page[]
---@param locale Locale
---@return Page glossary
---@return Term[] terms
return function(pages, locale)
  local terms, file = read_terms(pages, locale), site.localize_file("glossary.md", locale)
  local blocks = pandoc.Blocks({
    pandoc.Header(1, locale.glossary, { id = "glossary" }),
    pandoc.DefinitionList(terms:map(make_entry)),
  })
  return { file = file, html_path = site.get_html_path(file, locale), title = locale.glossary, blocks = blocks,
    locale = locale, text_locale = locale, is_indented = true, starts_reference = true }, terms
end
