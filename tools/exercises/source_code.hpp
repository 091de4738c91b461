// Lexical helpers for C++ source. An answer is always compiled as saved, without them.
#pragma once

#include <string>
#include <vector>

namespace nn::exercises {

// Keeps the line of everything else.
std::string remove_comments(const std::string& code);

// As remove_comments(), but also replaces each string or character literal by as many spaces.
std::string mask_literals(const std::string& code);

std::string remove_whitespace(std::string code);

// Splits code without comments. The parts with odd indices are the bodies of its functions.
std::vector<std::string> split_at_bodies(const std::string& code);

// The paths in its #include "..." directives.
std::vector<std::string> find_includes(const std::string& code);

// "UTF-16" or "UTF-32", which compilers do not read, or "".
std::string detect_wide_encoding(const std::string& bytes);

}  // namespace nn::exercises
