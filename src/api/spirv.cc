#include "sheen/spirv.h"

#include <algorithm>
#include <cassert>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "src/api/bridge.h"
#include "src/api/pipeline.h"
#include "src/base/float_environment.h"
#include "src/base/mapping.h"
#include "src/fold/fold.h"
#include "src/frontend/frontend.h"
#include "src/ir/dump.h"
#include "src/ir/guards.h"
#include "src/ir/lower.h"
#include "src/ir/verify.h"
#include "src/spirv/write.h"

namespace sheen {
namespace {

SpirvStatistics StatisticsOf(const ir::GuardCounts& counts) {
  const auto of = [](ir::GuardCount count) { return GuardCount{count.kept, count.removed}; };
  return {of(counts.fixed_array_indices), of(counts.runtime_array_indices),
          of(counts.vector_indices),      of(counts.buffer_views),
          of(counts.texture_accesses),    of(counts.divisors)};
}

using EntryPoints = std::span<const sem::Function* const>;

// `program` has a function with the name of each of `entry_points`, which are the author's.
std::vector<SpirvModule> Translate(const sem::Program& program, EntryPoints entry_points,
                                   const spirv::Locator& locate, const SpirvOptions& options,
                                   diag::List& diagnostics) {
  std::vector<SpirvModule> modules;
  for (const sem::Function* entry_point : entry_points) {
    const std::string_view name = entry_point->name();
    const std::unique_ptr<ir::Module> module =
        ir::Lower(program, program[program.FindGlobal(name)->syntax->As<ast::Function>()]);
    assert(!ir::FindFault(*module));
    const ir::GuardCounts guards = ir::AddGuards(*module);
    assert(!ir::FindFault(*module));
    spirv::Written written = spirv::Write(*module, options.debug_info ? locate : spirv::Locator());
    if (written.words.empty()) {
      diagnostics.Error("too-large"_code, entry_point->syntax->name.span,
                        "'$0' is too large for SPIR-V, which allows at most $1", name,
                        written.exceeded);
      break;
    }
    modules.push_back(
        {.entry_point = std::string(name),
         .stage = api::PublicStage(entry_point->stage.value_or(sem::ShaderStage::kCompute)),
         .words = std::move(written.words),
         .statistics = StatisticsOf(guards),
         .ir = options.dump_ir ? ir::Dump(*module) : ""});
  }
  return modules;
}

std::vector<SpirvModule> CompileEntryPoints(const api::Compilation& pipeline,
                                            const SpirvOptions& options, diag::List& diagnostics) {
  std::vector<const sem::Function*> entry_points = pipeline.entry_points;
  std::ranges::sort(entry_points, {}, &sem::Function::id);
  const sem::Program& program = *pipeline.program;
  const auto locate = [&](uint32_t offset) {
    const Location location = api::Bridge::Wrap(pipeline.syntax, Span{offset, offset});
    const Position start = location.start();
    return spirv::SourceLine{location.file(), start.line, start.column};
  };
  if (!options.fold) return Translate(program, entry_points, locate, options, diagnostics);

  std::vector<std::string_view> names(entry_points.size());
  std::ranges::transform(entry_points, names.begin(), &sem::Function::name);
  const fold::Folded folded =
      fold::Fold(program, {.entry_points = names, .is_mapped = options.debug_info}, diagnostics);
  if (diagnostics.has_errors()) return {};
  ast::Tree tree;
  diag::List repeated_warnings;
  const std::unique_ptr<sem::Program> smaller = frontend::Compile(
      {.name = {}, .text = folded.source, .turned_off = program.features.turned_off()}, tree,
      repeated_warnings);
  assert(!repeated_warnings.has_errors());
  const auto locate_folded = [&](uint32_t offset) {
    return locate(folded.mappings[MappingIndexAt(folded.mappings, offset)].source);
  };
  return Translate(*smaller, entry_points, locate_folded, options, diagnostics);
}

}  // namespace

Result<std::vector<SpirvModule>> CompileToSpirv(const Module& module, const SpirvOptions& options) {
  if (module.has_errors()) return {std::nullopt, api::RefuseInvalid(module, "compile")};
  const ScopedFloatEnvironment float_environment;
  diag::List diagnostics;
  const api::CompilationPtr pipeline = api::CreateEveryPipeline(
      api::Unspecialized(api::Bridge::Unwrap(module)), options.pipeline, diagnostics);
  if (pipeline->entry_points.empty() && !diagnostics.has_errors()) {
    diagnostics.Error("unknown-entry-point"_code, {},
                      "there is nothing to compile: no function is @vertex, @fragment or @compute");
  }
  std::vector<SpirvModule> modules;
  if (!diagnostics.has_errors()) modules = CompileEntryPoints(*pipeline, options, diagnostics);
  return api::Conclude(pipeline->syntax, diagnostics, [&] { return std::move(modules); });
}

}  // namespace sheen
