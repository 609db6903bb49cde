#include "sheen/link.h"

#include <string>
#include <vector>

#include "src/c_api/handles.h"

struct sheen_files {
  sheen::Files held;
};
struct sheen_file_content {
  sheen::FileContent held;
};
struct sheen_link_report {
  sheen::LinkReport held;
};
struct sheen_linked {
  sheen::Linked held;
};

namespace sheen::c_api {
namespace {

std::string OrEmpty(const char* text) { return text != nullptr ? text : ""; }

// Gives the caller a report now, if it wants one, for the link to fill.
LinkOptions LinkOptionsOf(const sheen_options* options, sheen_link_report** report) {
  LinkOptions link = OrDefaults(options).link;
  if (report != nullptr && Give(LinkReport(), report) == SHEEN_OK) link.report = &(*report)->held;
  return link;
}

}  // namespace

SHEEN_EXPORT_C sheen_status sheen_file_content_set_text(sheen_file_content* content,
                                                        const char* text, size_t size,
                                                        const char* real_path) {
  if (content == nullptr || text == nullptr) return SHEEN_NULL_ARGUMENT;
  content->held = {FileContent::Status::kFound, {text, size}, OrEmpty(real_path)};
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_file_content_set_unreadable(sheen_file_content* content,
                                                              const char* cause) {
  if (content == nullptr || cause == nullptr) return SHEEN_NULL_ARGUMENT;
  content->held = {FileContent::Status::kUnreadable, cause};
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_files* sheen_files_new(sheen_file_reader reader, void* user_data,
                                            const char* working_directory) {
  const auto read = [reader, user_data](const std::string& path) {
    sheen_file_content content;
    if (reader != nullptr) reader(user_data, path.c_str(), &content);
    return std::move(content.held);
  };
  return new sheen_files{Files(read, OrEmpty(working_directory))};
}

SHEEN_EXPORT_C void sheen_files_free(sheen_files* files) { delete files; }

SHEEN_EXPORT_C sheen_status sheen_files_add(sheen_files* files, const char* path, const char* text,
                                            size_t size) {
  if (files == nullptr || path == nullptr || text == nullptr) return SHEEN_NULL_ARGUMENT;
  files->held.Add(path, {text, size});
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_options_add_condition(sheen_options* options, const char* name,
                                                        const char* value, bool warn_if_unused) {
  if (options == nullptr || name == nullptr) return SHEEN_NULL_ARGUMENT;
  Condition& condition = options->link.conditions.emplace_back(Condition{.name = name});
  if (value != nullptr) condition.value = value;
  condition.warn_if_unused = warn_if_unused;
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_options_add_package(sheen_options* options, const char* name,
                                                      const char* folder) {
  if (options == nullptr || name == nullptr || folder == nullptr) return SHEEN_NULL_ARGUMENT;
  options->link.packages.push_back({name, folder});
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_options_set_preprocess(sheen_options* options, bool preprocess) {
  if (options == nullptr) return SHEEN_NULL_ARGUMENT;
  options->link.preprocess = preprocess;
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_options_add_include_dir(sheen_options* options,
                                                          const char* folder) {
  if (options == nullptr || folder == nullptr) return SHEEN_NULL_ARGUMENT;
  options->link.include_dirs.emplace_back(folder);
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_options_set_source_map_paths(sheen_options* options,
                                                               const char* output_path,
                                                               const char* map_path,
                                                               const char* working_directory) {
  if (options == nullptr) return SHEEN_NULL_ARGUMENT;
  options->source_map = {OrEmpty(output_path), OrEmpty(map_path), OrEmpty(working_directory)};
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_compile_project(const sheen_files* files, const char* path,
                                                  const sheen_options* options,
                                                  sheen_module** module, sheen_link_report** report,
                                                  sheen_diagnostics** diagnostics) {
  Clear(report, diagnostics);
  if (IsMisused(module, files, path)) return SHEEN_NULL_ARGUMENT;
  return GiveResult(CompileProject(files->held, path, LinkOptionsOf(options, report),
                                   OrDefaults(options).compile),
                    module, diagnostics);
}

SHEEN_EXPORT_C sheen_status sheen_compile_project_partial(
    const sheen_files* files, const char* path, const sheen_options* options, sheen_module** module,
    sheen_link_report** report, sheen_diagnostics** diagnostics) {
  Clear(report, diagnostics);
  if (IsMisused(module, files, path)) return SHEEN_NULL_ARGUMENT;
  return GivePartial(CompileProjectPartial(files->held, path, LinkOptionsOf(options, report),
                                           OrDefaults(options).compile),
                     module, diagnostics);
}

SHEEN_EXPORT_C sheen_status sheen_module_node_in_file(const sheen_module* module, const char* path,
                                                      uint32_t line, uint32_t column,
                                                      sheen_node** node) {
  if (IsMisused(node, module, path)) return SHEEN_NULL_ARGUMENT;
  const Position position{line, column};
  return GiveNode(module->held.ExpressionAt(path, position),
                  module->held.DeclarationAt(path, position), node);
}

SHEEN_EXPORT_C sheen_status sheen_module_link(const sheen_module* module, sheen_linked** linked) {
  if (IsMisused(linked, module)) return SHEEN_NULL_ARGUMENT;
  return Give(Link(module->held), linked);
}

SHEEN_EXPORT_C sheen_status sheen_link(const sheen_files* files, const char* path,
                                       const sheen_options* options, sheen_linked** linked,
                                       sheen_link_report** report,
                                       sheen_diagnostics** diagnostics) {
  Clear(report, diagnostics);
  if (IsMisused(linked, files, path)) return SHEEN_NULL_ARGUMENT;
  return GiveResult(Link(files->held, path, LinkOptionsOf(options, report)), linked, diagnostics);
}

SHEEN_EXPORT_C void sheen_linked_free(sheen_linked* linked) { delete linked; }

SHEEN_EXPORT_C sheen_status sheen_linked_get_source(const sheen_linked* linked,
                                                    sheen_string_view* source) {
  if (IsMisused(source, linked)) return SHEEN_NULL_ARGUMENT;
  *source = ToC(linked->held.source());
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_linked_source_map(const sheen_linked* linked,
                                                    const sheen_options* options, char** map) {
  if (IsMisused(map, linked)) return SHEEN_NULL_ARGUMENT;
  return Give(linked->held.SourceMap(OrDefaults(options).source_map), map);
}

SHEEN_EXPORT_C void sheen_link_report_free(sheen_link_report* report) { delete report; }

SHEEN_EXPORT_C sheen_status sheen_link_report_get_name(const sheen_link_report* report,
                                                       sheen_link_list list, size_t index,
                                                       sheen_string_view* name) {
  constexpr std::vector<std::string> LinkReport::* kLists[] = {
      &LinkReport::files, &LinkReport::used_conditions, &LinkReport::tested_conditions};
  if (IsMisused(name, report)) return SHEEN_NULL_ARGUMENT;
  const auto* member = ItemAt(kLists, list);
  const std::string* found = member != nullptr ? ItemAt(report->held.**member, index) : nullptr;
  if (found == nullptr) return SHEEN_OUT_OF_RANGE;
  *name = ToC(*found);
  return SHEEN_OK;
}

SHEEN_EXPORT_C sheen_status sheen_link_report_get_branch(const sheen_link_report* report,
                                                         size_t index, sheen_branch* branch) {
  if (IsMisused(branch, report)) return SHEEN_NULL_ARGUMENT;
  const Branch* found = ItemAt(report->held.branches, index);
  if (found == nullptr) return SHEEN_OUT_OF_RANGE;
  *branch = {ToC(found->location), found->taken};
  return SHEEN_OK;
}

}  // namespace sheen::c_api
