-- Copies the files that a page links to into the book, and rewrites the links to point at the copies.

local korean = require("locales").korean
local site = require("site")

---@class Source
---@field text string
---@field backlinks {page: Page, anchor: string}[] of both editions

local links = {
  sources = {}, ---@type table<string, Source>
}

---@param text string
---@param region string
---@return string fragment of the region's first line, with its #
local function find_region_fragment(text, region)
  local start = text:find(" [" .. region .. "]", 1, true)
  return start and "#L-" .. select(2, text:sub(1, start):gsub("\n", "")) + 2 or ""
end

---@param file string
---@return string[] fragments of its headings, each with its #
function links.list_fragments(file)
  return site.list_headings(site.parse_markdown(file)):map(function(heading) return "#" .. heading.identifier end)
end

---A translation has the same headings in the same order.
---@param file string
---@param fragment string
---@param translation string
---@return string fragment
local function translate_fragment(file, fragment, translation)
  if fragment == "" or translation == file or not site.file_exists(translation) then return fragment end
  local _, index = links.list_fragments(file):find(fragment)
  return links.list_fragments(translation)[index] or fragment
end

---@param page Page
---@param target string as written in the page
---@param context {heading: string, region: string?}
---@return string? url nil if the book cannot show the target
local function import_target(page, target, context)
  local path, fragment = target:match("([^#]*)(.*)")
  if path == "" or path:find(":") then return target end
  local file = site.resolve_url(page.file, path)
  if site.file_exists("./" .. file .. "/README.md") then file = site.resolve_url(file .. "/README.md", "README.md") end
  if file:find("^%.%.") or not site.file_exists(file) then
    return site.report_problem(page, "dead link: the project has no " .. file)
  end
  local text = site.read_file(file)
  if not text then return nil end -- a directory
  local locale = file:find("%.ko%.md$") and korean or page.locale
  if file:find("%.md$") then
    local translation = site.localize_file(file, locale)
    file, fragment = translation, translate_fragment(file, fragment, translation)
  end
  local is_first_link = not page.linked_files:includes(file)
  page.linked_files:insert(file)

  if file:find("%.svg$") or not utf8.len(text) then
    site.write_file(file, text)
    return site.make_relative_url(page.file, file)
  elseif not file:find("%.md$") then
    links.sources[file] = links.sources[file] or { text = text, backlinks = pandoc.List() }
    if is_first_link then links.sources[file].backlinks:insert({ page = page, anchor = context.heading }) end
    fragment = context.region and find_region_fragment(text, context.region) or fragment:gsub("^#L(%d+).*", "#L-%1")
  end
  return site.make_relative_url(page.file, site.get_html_path(file, locale)) .. fragment
end

---@param page Page
function links.rewrite_links(page)
  local context = { heading = "" }
  ---@param raw pandoc.RawBlock|pandoc.RawInline
  local function rewrite_html(raw)
    if raw.text:find("^%s*<!%-%-") then context.region = raw.text:match("<!%-%-%s*listing%s+%S+%s+([%w_][%w_-]*)") end
    for _, attribute in ipairs({ "src", "href" }) do
      raw.text = raw.text:gsub("(%s" .. attribute .. '=")(.-)"', function(prefix, target)
        return prefix .. (import_target(page, target, context) or "") .. '"'
      end)
    end
    return raw
  end
  page.blocks = page.blocks:walk({
    traverse = "topdown",
    Header = function(heading) context.heading = heading.identifier end,
    RawBlock = rewrite_html,
    RawInline = rewrite_html,
    Image = function(image)
      image.src = import_target(page, image.src, context) or ""
      return image
    end,
    Link = function(link)
      local url = import_target(page, link.target, context)
      return url and pandoc.Link(link.content, url, link.title) or pandoc.Span(link.content)
    end,
  })
end

return links
