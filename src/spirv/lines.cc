#include "src/spirv/lines.h"

namespace sheen::spirv {

void Lines::Mark(const SourceLine& line) {
  auto file = files_.find(line.file);
  if (file == files_.end()) {
    file = files_.emplace(line.file, code_.out.NewId()).first;
    code_.out.sources.AddWithText(spv::OpString, {file->second}, line.file);
  }
  if (block_ == code_.block() && file_ == file->second && line_ == line.line) return;
  block_ = code_.block();
  file_ = file->second;
  line_ = line.line;
  code_.Do(spv::OpLine, {file_, line.line, line.column});
}

}  // namespace sheen::spirv
