#include "src/cli/c_header.h"

#include <cctype>

#include "src/batch/text.h"

namespace sheen::cli {
namespace {

// A byte that is not ASCII is spelled in hexadecimal, so that names stay apart.
std::string CIdentifier(const std::string& text) {
  std::string name;
  for (const unsigned char c : text) {
    name += c >= 0x80 ? batch::Printf("x%02x", c) : std::string(1, std::isalnum(c) != 0 ? c : '_');
  }
  return name;
}

std::string ArrayPrefix(const std::string& name) {
  std::string prefix = CIdentifier(name);
  prefix.erase(prefix.find_last_not_of('_') + 1);
  prefix.erase(0, prefix.find_first_not_of('_'));
  if (prefix.empty()) return "shader";
  return std::isdigit(prefix.front()) != 0 ? "shader_" + prefix : prefix;
}

}  // namespace

std::string SpirvAsHeader(const std::string& name, std::span<const SpirvModule> modules) {
  constexpr size_t kWordsInLine = 8;
  std::string text = "/* Written by sheen compile. */\n#pragma once\n\n#include <stdint.h>\n";
  for (const SpirvModule& module : modules) {
    text += "\nstatic const uint32_t " + ArrayPrefix(name) + "_" + CIdentifier(module.entry_point) +
            "_spirv[] = {";
    for (size_t i = 0; i < module.words.size(); ++i) {
      text += batch::Printf("%s0x%08x,", i % kWordsInLine == 0 ? "\n    " : " ", module.words[i]);
    }
    text += "\n};\n";
  }
  return text;
}

}  // namespace sheen::cli
