#include "tools/exercises/source_code.hpp"

#include <algorithm>

#include "common/system/text.hpp"

namespace nn::exercises {

namespace {

// The end of the comment, literal or number that starts at `start`, or else start + 1.
std::size_t find_token_end(const std::string& code, std::size_t start) {
  const auto find_end = [&](const std::string& terminator, std::size_t from) {
    return std::min(code.find(terminator, from), code.size()) + terminator.size();
  };
  const std::string_view rest = std::string_view(code).substr(start);
  if (rest.starts_with("//")) return find_end("\n", start) - 1;
  if (rest.starts_with("/*")) return find_end("*/", start + 2);
  if (rest.starts_with("R\"")) {
    return find_end(')' + std::string(rest.substr(2, rest.find('(') - 2)) + '"', start);
  }
  if (rest[0] >= '0' && rest[0] <= '9') {  // it may have ' as a digit separator
    return std::min(code.find_first_not_of("0123456789'", start), code.size());
  }
  if (rest[0] != '"' && rest[0] != '\'') return start + 1;
  std::size_t end = start + 1;
  while (end < code.size() && code[end] != rest[0] && code[end] != '\n') {
    end += code[end] == '\\' ? 2 : 1;
  }
  return end + 1;
}

std::string filter_tokens(const std::string& code, bool keep_literals) {
  std::string result;
  const std::string_view byte_order_mark = "\xEF\xBB\xBF";
  for (std::size_t i = code.starts_with(byte_order_mark) ? 3 : 0; i < code.size();) {
    std::string token = code.substr(i, find_token_end(code, i) - i);
    i += token.size();
    const bool is_literal = token[0] == '"' || token[0] == '\'' || token.starts_with("R\"");
    if (token.starts_with("/*") || (is_literal && !keep_literals)) {
      std::ranges::replace_if(token, [](char c) { return c != '\n'; }, ' ');
    }
    if (!token.starts_with("//")) result += token;
  }
  return result;
}

bool is_function_header(const std::string& code) {
  const std::size_t end = code.find_last_of(");{}");
  if (end == std::string::npos || code[end] != ')') return false;
  const std::string suffix = remove_whitespace(code.substr(end + 1));
  return suffix.empty() || suffix.starts_with("const") || suffix.starts_with("noexcept") ||
         suffix.starts_with("->");
}

}  // namespace

std::string remove_comments(const std::string& code) { return filter_tokens(code, true); }
std::string mask_literals(const std::string& code) { return filter_tokens(code, false); }

std::string remove_whitespace(std::string code) {
  std::erase_if(code, [](unsigned char c) { return std::isspace(c) != 0; });
  return code;
}

std::vector<std::string> split_at_bodies(const std::string& code) {
  const std::string masked = mask_literals(code);
  std::vector<std::string> parts(1);
  int depth = 0;  // of the braces in a body
  for (std::size_t i = 0; i < masked.size(); ++i) {
    if (masked[i] == '}' && depth > 0) {
      depth -= 1;
      if (depth == 0) parts.emplace_back();
    }
    const bool opens_block = masked[i] == '{' && (depth > 0 || is_function_header(parts.back()));
    parts.back() += code[i];
    if (opens_block && depth++ == 0) parts.emplace_back();
  }
  return parts;
}

std::vector<std::string> find_includes(const std::string& code) {
  std::vector<std::string> paths;
  for (const std::string& line : split(code)) {
    if (line.contains('#') && remove_whitespace(line).starts_with("#include\"")) {
      paths.push_back(split(line + ' ', '"')[1]);
    }
  }
  return paths;
}

std::string detect_wide_encoding(const std::string& bytes) {
  if (bytes.contains(std::string(3, '\0'))) return "UTF-32";
  return bytes.contains('\0') ? "UTF-16" : "";
}

}  // namespace nn::exercises
