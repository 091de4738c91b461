-- Files, paths and rendering. The output directory mirrors the repository, and paths are relative to either root.

local site = {
  output_directory = "", -- set by build.lua
  script_directory = pandoc.path.directory(PANDOC_SCRIPT_FILE),
}

---An untranslated page is in both editions, but its problems are reported once.
---@param page Page
---@param message string
function site.report_problem(page, message)
  if page.text_locale == page.locale then print(page.file, (message:gsub("%s+", " "))) end
end

---@param file string
---@return string? contents nil for a directory or a missing file
function site.read_file(file)
  local stream = io.open(file, "rb")
  if not stream then return nil end
  local contents = stream:read("a")
  stream:close()
  return contents
end

---@param file string
---@return boolean
function site.file_exists(file)
  local stream = io.open(file)
  return stream ~= nil and stream:close()
end

---@param path string in the output directory
---@param contents string
function site.write_file(path, contents)
  local file = site.output_directory .. "/" .. path
  local directory = pandoc.path.directory(file)
  if not site.file_exists(directory) then pandoc.pipe("mkdir", { "-p", directory }, "") end
  local stream = assert(io.open(file, "wb"))
  assert(stream:write(contents))
  assert(stream:close())
end

local documents = {}

---@param file string
---@return pandoc.Blocks
function site.parse_markdown(file)
  documents[file] = documents[file]
    or pandoc.read(site.read_file(file):gsub("^\u{FEFF}", ""):gsub("\r", ""), "gfm+tex_math_dollars")
  return documents[file].blocks
end

---@param blocks pandoc.Blocks
---@return pandoc.Header[]
function site.list_headings(blocks)
  return pandoc.List(blocks:filter(function(block) return block.t == "Header" end))
end

---A Markdown file's name in an edition, whether or not that file exists.
---@param file string
---@param locale Locale
---@return string
function site.localize_file(file, locale)
  return (file:gsub("%.ko%.md$", ".md"):gsub("%.md$", locale.suffix .. ".md"))
end

---The path of the HTML page that shows a Markdown or source file in an edition.
---@param file string
---@param locale Locale
---@return string
function site.get_html_path(file, locale)
  local stem = ("/" .. file):gsub("%.ko%.md$", ".md"):gsub("/README%.md$", "/index"):gsub("%.md$", ""):sub(2)
  return stem .. locale.suffix .. ".html"
end

---The path that `url` refers to from the file `base`. It starts with .. if it is outside the repository.
---@param base string
---@param url string
---@return string
function site.resolve_url(base, url)
  local components = pandoc.List()
  for component in (pandoc.path.directory(base) .. "/" .. url):gmatch("[^/]+") do
    if component == ".." and #components > 0 and components[#components] ~= ".." then
      components:remove()
    elseif component ~= "." then
      components:insert(component)
    end
  end
  return table.concat(components, "/")
end

---The URL of `path`, relative to the file `base`.
---@param base string
---@param path string
---@return string
function site.make_relative_url(base, path)
  local directory = base:match(".*/") or ""
  if path:sub(1, #directory) == directory then return path:sub(#directory + 1) end
  return directory:gsub("[^/]+", "..") .. path
end

---Replaces each GIF's URL with a data: URL of what `load_image` returns for it.
---@param page Page
---@param html string
---@param load_image fun(file: string): string
---@return string
function site.embed_animations(page, html, load_image)
  return (html:gsub('(<img[^>]- src=")([^":]*%.gif)"', function(prefix, url)
    local base64 = pandoc.pipe("base64", {}, load_image(site.resolve_url(page.file, url))):gsub("%s", "")
    return prefix .. "data:image/gif;base64," .. base64 .. '"'
  end))
end

---@param blocks pandoc.Blocks
---@return string
function site.render_html(blocks)
  return pandoc.write(pandoc.Pandoc(blocks), "html", { html_math_method = "mathml", wrap_text = "wrap-none" })
end

local templates = {}

---@param name string of a template in this directory
---@param body string
---@param variables table<string, any>
---@return string html
function site.fill_template(name, body, variables)
  templates[name] = templates[name] or pandoc.template.compile(site.read_file(site.script_directory .. "/" .. name))
  return pandoc.write(pandoc.Pandoc(pandoc.RawBlock("html", body), variables), "html",
    { template = templates[name], wrap_text = "wrap-none" })
end

return site
