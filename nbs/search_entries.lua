-- Give each parameter, attribute and method in the reference a search result of its own. Quarto runs this after it
-- renders the site. Its own index has one entry to a section, and its search prefers short entries, so a parameter's
-- row in a long table would come after every passing mention of the name.

local function contents(path)
  local file <close> = assert(io.open(path, "rb"))
  return file:read("a")
end

local function entry(owner, name, row)
  local address = "reference.html#" .. owner .. "." .. name
  local text = row:gsub("</td>%s*<td>", " · "):gsub("<[^>]+>", "")
  return {
    objectID = address,
    href = address,
    title = "Reference",
    section = name:gsub("-", ", ") .. " (" .. owner .. ")",
    text = pandoc.utils.stringify(pandoc.read(text, "html")),
  }
end

local function add_entries(folder)
  local entries = pandoc.json.decode(contents(folder .. "search.json"), false)
  local page = contents(folder .. "reference.html"):gsub("</li>", "</tr>") -- a method's item ends as a row does
  local before = #entries
  for owner, name, row in page:gmatch('<a id="([%w_]+)%.([%w_-]+)"></a>(.-)</tr>') do
    table.insert(entries, entry(owner, name, row))
  end
  assert(#entries > before, "The reference has no anchored rows.")
  local index <close> = assert(io.open(folder .. "search.json", "wb"))
  index:write(pandoc.json.encode(entries))
end

for folder in os.getenv("QUARTO_PROJECT_OUTPUT_FILES"):gmatch("([^\n]*)reference%.html") do
  add_entries(folder)
end
