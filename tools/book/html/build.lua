-- Writes the HTML book. book.cpp runs it as a pandoc filter, from the repository root, with the metadata `build` (the
-- build directory), `pages` (a Markdown file on each line) and `pdf`.

package.path = pandoc.path.directory(PANDOC_SCRIPT_FILE) .. "/?.lua;" .. package.path
local copy_assets = require("assets")
local convert_blocks = require("blocks")
local make_glossary = require("glossary")
local insert_line_breaks = require("line_breaks")
local links = require("links")
local english, korean = require("locales").english, require("locales").korean
local convert_maths = require("maths")
local write_pdf = require("pdf")
local make_search_page = require("search")
local site = require("site")
local make_source_page = require("sources")

---@alias Features {search: boolean, labs: boolean, pdf: boolean} the parts that a book may lack

---@class Page
---@field file string relative to the repository root
---@field html_path string relative to the output directory
---@field title string
---@field blocks pandoc.Blocks
---@field html string? of the blocks, once they are final
---@field locale Locale of its edition
---@field text_locale Locale English, if the page is untranslated
---@field linked_files string[]?
---@field is_indented boolean? in the table of contents
---@field starts_reference boolean? whether the contents have the heading Reference above it
---@field has_lab boolean?
---@field is_search boolean?

---Reads a page's translation or, if it has none, its English.
---@param english_file string
---@param locale Locale
---@return Page
local function read_page(english_file, locale)
  local file = site.localize_file(english_file, locale)
  local is_translated = site.file_exists(file)
  local blocks = site.parse_markdown(is_translated and file or english_file):filter(function(block)
    local link = block.t == "Para" and #block.content == 1 and block.content[1]
    local target = link and link.t == "Link" and site.resolve_url(file, link.target)
    return not target or site.localize_file(target, english) ~= english_file -- the template has the language switch
  end)
  local heading = site.list_headings(blocks)[1]
  local page = { file = file, html_path = site.get_html_path(file, locale), blocks = blocks,
    title = heading and pandoc.utils.stringify(heading) or file,
    locale = locale, text_locale = is_translated and locale or english,
    linked_files = pandoc.List(), is_indented = (file:find("^ch%d%d_[^/]*/.*/") or file:find("^docs/")) ~= nil }
  links.rewrite_links(page)
  return page
end

---The front page, chapter 9, the other chapters, and the manual in the order of the front page's last links to it.
---@param pages Page[]
---@return Page[]
local function sort_for_reading(pages)
  local ranks = {}
  local front_page = pages:find_if(function(page) return page.file:find("^README%.") end)
  for i, file in ipairs(front_page.linked_files) do ranks[file] = i end
  local function get_sort_key(page)
    if page == front_page then return "0" end
    if page.file:find("^docs/") then return ("3%04d%s"):format(ranks[page.file] or 9999, page.file) end
    local chapter = page.file:find("^ch09") and "1" or page.file:find("^ch%d%d_") and "2"
    return chapter and chapter .. page.file:gsub("README[.%a]*$", "")
  end
  local sorted = pages:filter(get_sort_key)
  sorted:sort(function(a, b) return get_sort_key(a) < get_sort_key(b) end)
  return sorted
end

---Sets page.html. Each details element gets an id, so that a search result can link to it.
---@param page Page
local function render_page(page)
  convert_blocks(page)
  convert_maths(page)
  local count = 0
  page.html = site.render_html(page.blocks):gsub("<details", function()
    count = count + 1
    return ('<details id="details-%d"'):format(count)
  end)
end

---@param page Page
---@param contents Page[]
---@return table variables for the template
local function make_navigation(page, contents)
  local variables = { contents = {}, headings = pandoc.List(), is_front_page = page == contents[1] }
  for i, other in ipairs(contents) do
    variables.contents[i] = {
      title = other.title,
      href = site.make_relative_url(page.file, other.html_path),
      is_current = other == page,
      is_indented = other.is_indented,
      starts_reference = other.starts_reference,
    }
    if contents[i - 1] == page then variables.next = variables.contents[i] end
    if contents[i + 1] == page then variables.previous = variables.contents[i] end
  end
  for _, heading in ipairs(site.list_headings(page.blocks)) do
    if heading.level == 2 then
      local title = heading.content:walk({ Link = function(link) return link.content end })
      variables.headings:insert({ title = title, id = heading.identifier })
    end
  end
  return variables
end

---`fragments` lists the other edition's heading ids, if they differ from this page's.
---@param page Page
---@return table variables for the template
local function make_language_switch(page)
  local other = page.locale == english and korean or english
  local other_file = site.localize_file(page.file, other)
  local has_own_headings = other_file ~= page.file and site.file_exists(other_file)
  return { href = site.make_relative_url(page.file, site.get_html_path(page.file, other)),
    name = other.name, language = other.language,
    fragments = has_own_headings and table.concat(links.list_fragments(other_file), " ") }
end

---Reads a GIF, and shows its last frame, which is its result, for four seconds.
---@param file string
---@return string image
local function read_animation(file)
  -- A frame's graphic control extension has its delay in hundredths of a second, and precedes its image descriptor.
  return (site.read_file(file):gsub("^(.*\x21\xF9\x04.)..(.\0\x2C)", function(prefix, suffix)
    return prefix .. string.pack("<I2", 400) .. suffix
  end))
end

---@param page Page
---@param contents Page[]
---@param features Features
local function write_page(page, contents, features)
  local variables = make_navigation(page, contents)
  variables.pagetitle, variables.locale, variables.features = page.title, page.locale, features
  variables.root, variables.switch = site.make_relative_url(page.file, ""), make_language_switch(page)
  variables.has_lab, variables.is_search = features.labs and page.has_lab, page.is_search
  variables.fallback_language = page.text_locale ~= page.locale and page.text_locale.language
  -- A file:// page cannot read other files, so an animation must be embedded for figures.js to decode it.
  local body = site.embed_animations(page, insert_line_breaks(page.html), read_animation)
  site.write_file(page.html_path, site.fill_template("page.html", body, variables))
end

---@param files string one on each line
---@param features Features
---@param locale Locale
---@return Page[] contents
local function write_edition(files, features, locale)
  local pages = pandoc.List()
  for file in files:gmatch("[^\n]+") do
    if file == site.localize_file(file, english) then pages:insert(read_page(file, locale)) end
  end

  local contents = sort_for_reading(pages)
  local glossary, terms = make_glossary(contents, locale)
  pages:insert(glossary)
  for _, page in ipairs(pages) do render_page(page) end
  if features.search then pages:insert(make_search_page(contents, terms, locale)) end
  local _, manual_index = contents:find_if(function(page) return page.file:find("^docs/") end)
  contents:insert(manual_index or #contents + 1, glossary)

  for _, page in ipairs(pages) do write_page(page, contents, features) end
  if features.pdf then write_pdf(contents, locale) end
  return contents
end

---@param metadata {build: string, pages: string, pdf: boolean}
local function build_book(metadata)
  site.output_directory = metadata.build .. "/book"
  local features = copy_assets(metadata.build)
  features.pdf = metadata.pdf
  local contents = {}
  for _, locale in ipairs({ english, korean }) do contents[locale] = write_edition(metadata.pages, features, locale) end
  for file, source in pairs(links.sources) do
    for locale in pairs(contents) do write_page(make_source_page(file, source, locale), contents[locale], features) end
  end
end

return { { Meta = build_book } }
