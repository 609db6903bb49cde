#include "sheen/spirv.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <memory>
#include <string>
#include <utility>

#include "src/api/bridge.h"
#include "src/api/pipeline.h"
#include "src/base/float_environment.h"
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

SpirvModule Translate(const sem::Program& program, const sem::Function& entry_point,
                      const spirv::Locator& locate, bool dumps_ir, diag::List& diagnostics) {
  const std::unique_ptr<ir::Module> module = ir::Lower(program, entry_point);
  assert(!ir::FindFault(*module));
  const ir::GuardCounts guards = ir::AddGuards(*module);
  assert(!ir::FindFault(*module));
  return {.entry_point = std::string(entry_point.name()),
          .stage = api::PublicStage(entry_point.stage.value_or(sem::ShaderStage::kCompute)),
          .words = spirv::Write(*module, locate, diagnostics),
          .statistics = StatisticsOf(guards),
          .ir = dumps_ir ? ir::Dump(*module) : ""};
}

SpirvModule CompileEntryPoint(const api::Compilation& pipeline, const sem::Function& entry_point,
                              const SpirvOptions& options, diag::List& diagnostics) {
  const sem::Program& program = *pipeline.program;
  spirv::Locator locate;
  if (options.debug_info) {
    locate = [&](Span span) {
      const Location location = api::Bridge::Wrap(pipeline.syntax, span);
      const Position start = location.start();
      return spirv::SourceLine{location.file(), start.line, start.column};
    };
  }
  if (!options.fold) {
    return Translate(program, program[entry_point.node()], locate, options.dump_ir, diagnostics);
  }

  const fold::Folded folded =
      fold::Fold(program, {.entry_points = std::array{entry_point.name()}}, diagnostics);
  if (diagnostics.has_errors()) return {};
  ast::Tree tree;
  diag::List repeated_warnings;
  const std::unique_ptr<sem::Program> smaller = frontend::Compile(
      {.name = {}, .text = folded.source, .turned_off = program.features.turned_off()}, tree,
      repeated_warnings);
  assert(!repeated_warnings.has_errors());
  if (locate) locate = [](Span) { return spirv::SourceLine{}; };
  return Translate(*smaller, *smaller->FindGlobal(entry_point.name())->TryAs<sem::Function>(),
                   locate, options.dump_ir, diagnostics);
}

}  // namespace

Result<std::vector<SpirvModule>> CompileToSpirv(const Module& module, const SpirvOptions& options) {
  if (module.has_errors()) return {std::nullopt, api::RefuseInvalid(module, "compile")};
  const ScopedFloatEnvironment float_environment;
  diag::List diagnostics;
  const api::CompilationPtr pipeline = api::CreateEveryPipeline(
      api::Unspecialized(api::Bridge::Unwrap(module)), options.pipeline, diagnostics);
  std::vector<const sem::Function*> entry_points = pipeline->entry_points;
  std::ranges::sort(entry_points, {}, &sem::Function::id);
  if (entry_points.empty() && !diagnostics.has_errors()) {
    diagnostics.Error("unknown-entry-point"_code, {},
                      "there is nothing to compile: no function is @vertex, @fragment or @compute");
  }
  std::vector<SpirvModule> modules;
  for (const sem::Function* entry_point : entry_points) {
    if (diagnostics.has_errors()) break;
    modules.push_back(CompileEntryPoint(*pipeline, *entry_point, options, diagnostics));
  }
  return api::Conclude(pipeline->syntax, diagnostics, [&] { return std::move(modules); });
}

}  // namespace sheen
