/* Sheen's C API, for C99 and later. It mirrors the C++ API, whose headers say more of each part.
 *
 * Errors: a function that returns a status other than SHEEN_OK leaves its results null or zero,
 * apart from the diagnostics. A pointer may be null only where its comment says so.
 *
 * Ownership: you own each handle and each `char*` that a function gives you, and release it with
 * the matching `_free`, which accepts null. Handles are independent, so any order will do. A
 * sheen_string_view is borrowed from the handle that you asked, and lasts as long as it does.
 *
 * Threads: any handle but sheen_options can be used by many threads at once.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "sheen/export.h"
#include "sheen/version.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sheen_options sheen_options;
typedef struct sheen_diagnostics sheen_diagnostics;
typedef struct sheen_module sheen_module;
typedef struct sheen_type sheen_type;
typedef struct sheen_value sheen_value;
typedef struct sheen_node sheen_node; /* A declaration, a statement or an expression. */
typedef struct sheen_nodes sheen_nodes;

typedef enum sheen_status {
  SHEEN_OK,
  SHEEN_INVALID,       /* The shader or expression is wrong, and the diagnostics say why. */
  SHEEN_NOT_FOUND,     /* There is no such name, part or value. */
  SHEEN_NULL_ARGUMENT, /* A pointer that is needed is null. */
  SHEEN_OUT_OF_RANGE,  /* An index is too large, or a buffer too small. */
} sheen_status;

/* UTF-8, without a null character at the end. */
typedef struct sheen_string_view {
  const char* data;
  size_t size;
} sheen_string_view;

/* Lines and columns count from 1, and columns count code points. The rest are in bytes. */
typedef struct sheen_location {
  sheen_string_view file;
  uint32_t line;
  uint32_t column;
  uint32_t offset;
  uint32_t length;
} sheen_location;

/* The SHEEN_VERSION of the library that is running. Not to be freed. */
SHEEN_API const char* sheen_version(void);
SHEEN_API void sheen_string_free(char* string);

/* Options. Each function that takes them uses those that concern it, and accepts null. */

typedef enum sheen_target {
  SHEEN_TARGET_LATEST,
  SHEEN_TARGET_BASELINE, /* No language extension that a browser may lack. */
} sheen_target;

typedef enum sheen_warning_action {
  SHEEN_WARNING_OFF,
  SHEEN_WARNING_WARN,
  SHEEN_WARNING_ERROR,
} sheen_warning_action;

SHEEN_API sheen_options* sheen_options_new(void);
SHEEN_API void sheen_options_free(sheen_options* options);
/* For sheen_compile. */
SHEEN_API sheen_status sheen_options_set_name(sheen_options* options, const char* name);
SHEEN_API sheen_status sheen_options_add_define(sheen_options* options, const char* name,
                                                const char* expression);
SHEEN_API sheen_status sheen_options_disable_feature(sheen_options* options, const char* name);
SHEEN_API sheen_status sheen_options_allow_byte_order_mark(sheen_options* options, bool allow);
SHEEN_API sheen_status sheen_options_set_target(sheen_options* options, sheen_target target);
/* `code` is a warning's code, or "all". A later setting wins. */
SHEEN_API sheen_status sheen_options_set_warning(sheen_options* options, const char* code,
                                                 sheen_warning_action action);
/* For sheen_module_specialize. `key` is a name, or an @id in decimal. */
SHEEN_API sheen_status sheen_options_set_entry_point(sheen_options* options, const char* name);
SHEEN_API sheen_status sheen_options_add_override(sheen_options* options, const char* key,
                                                  double value);
/* With the entry point, the vertex and the fragment stage of one pipeline, in either order. */
SHEEN_API sheen_status sheen_options_set_other_entry_point(sheen_options* options,
                                                           const char* name);
/* One of the device's limits, by its name in WebGPU. */
SHEEN_API sheen_status sheen_options_set_limit(sheen_options* options, const char* name,
                                               double value);

/* These list the warnings' codes, and the limits that a shader can exceed. Past the last they give
 * SHEEN_OUT_OF_RANGE. The texts last for ever. `default_value` may be null. */
SHEEN_API sheen_status sheen_get_warning_code(size_t index, sheen_string_view* code);
SHEEN_API sheen_status sheen_get_limit(size_t index, sheen_string_view* name,
                                       uint64_t* default_value);

/* Diagnostics. A `sheen_diagnostics**` argument may always be null. If it is not, it gets a list,
 * perhaps an empty one, whenever the status is SHEEN_OK or SHEEN_INVALID. */

typedef enum sheen_severity {
  SHEEN_SEVERITY_INFO,
  SHEEN_SEVERITY_WARNING,
  SHEEN_SEVERITY_ERROR,
} sheen_severity;

typedef enum sheen_phase {
  SHEEN_PHASE_SHADER_CREATION,
  SHEEN_PHASE_PIPELINE_CREATION,
  SHEEN_PHASE_EXECUTION,
} sheen_phase;

typedef struct sheen_diagnostic {
  sheen_severity severity;
  sheen_phase phase;
  sheen_string_view message;
  sheen_location location;
  size_t note_count;
} sheen_diagnostic;

typedef struct sheen_note {
  sheen_string_view message;
  sheen_location location; /* Its line is 0 if the note has no location. */
} sheen_note;

/* One way to mend the source. Its edits do not overlap, and are made together. */
typedef struct sheen_fix {
  sheen_string_view message;
  size_t edit_count;
} sheen_fix;

/* Puts `text` in place of what is at `location`. */
typedef struct sheen_edit {
  sheen_location location;
  sheen_string_view text;
} sheen_edit;

SHEEN_API void sheen_diagnostics_free(sheen_diagnostics* diagnostics);
/* Zero for null. */
SHEEN_API size_t sheen_diagnostics_count(const sheen_diagnostics* diagnostics);
SHEEN_API sheen_status sheen_diagnostics_get(const sheen_diagnostics* diagnostics, size_t index,
                                             sheen_diagnostic* diagnostic);
SHEEN_API sheen_status sheen_diagnostics_get_note(const sheen_diagnostics* diagnostics,
                                                  size_t index, size_t note_index,
                                                  sheen_note* note);
/* The stable name of a diagnostic's kind. */
SHEEN_API sheen_status sheen_diagnostics_get_code(const sheen_diagnostics* diagnostics,
                                                  size_t index, sheen_string_view* code);
/* Zero for null, or for an index that is too large. */
SHEEN_API size_t sheen_diagnostics_fix_count(const sheen_diagnostics* diagnostics, size_t index);
SHEEN_API sheen_status sheen_diagnostics_get_fix(const sheen_diagnostics* diagnostics, size_t index,
                                                 size_t fix_index, sheen_fix* fix);
SHEEN_API sheen_status sheen_diagnostics_get_edit(const sheen_diagnostics* diagnostics,
                                                  size_t index, size_t fix_index, size_t edit_index,
                                                  sheen_edit* edit);
/* All of them, as the command line prints them. */
SHEEN_API sheen_status sheen_diagnostics_render(const sheen_diagnostics* diagnostics, bool color,
                                                char** text);

/* Modules. */

SHEEN_API sheen_status sheen_compile(const char* source, size_t size, const sheen_options* options,
                                     sheen_module** module, sheen_diagnostics** diagnostics);
/* Gives SHEEN_OK and a module even if the source has errors. The module answers for whatever does
 * not depend on them. */
SHEEN_API sheen_status sheen_compile_partial(const char* source, size_t size,
                                             const sheen_options* options, sheen_module** module,
                                             sheen_diagnostics** diagnostics);
SHEEN_API void sheen_module_free(sheen_module* module);
/* False for null. */
SHEEN_API bool sheen_module_has_errors(const sheen_module* module);
/* Warns of each entry point whose pipeline cannot be created under the options' limits. Gives
 * SHEEN_INVALID if any diagnostic is an error. */
SHEEN_API sheen_status sheen_module_check_entry_points(const sheen_module* module,
                                                       const sheen_options* options,
                                                       sheen_diagnostics** diagnostics);
/* Pipeline creation, with the options' entry points, overrides and limits. */
SHEEN_API sheen_status sheen_module_specialize(const sheen_module* module,
                                               const sheen_options* options,
                                               sheen_module** specialized,
                                               sheen_diagnostics** diagnostics);
SHEEN_API sheen_status sheen_module_evaluate(const sheen_module* module, const char* expression,
                                             sheen_value** value, sheen_diagnostics** diagnostics);
/* Type-checks an expression that need not have a value. */
SHEEN_API sheen_status sheen_module_analyze(const sheen_module* module, const char* expression,
                                            sheen_node** node, sheen_diagnostics** diagnostics);
SHEEN_API sheen_status sheen_module_find_constant(const sheen_module* module, const char* name,
                                                  sheen_value** value);
SHEEN_API sheen_status sheen_module_find_declaration(const sheen_module* module, const char* name,
                                                     sheen_node** node);
SHEEN_API sheen_status sheen_module_declarations(const sheen_module* module, sheen_nodes** nodes);
/* The innermost expression there, or else the innermost declaration. */
SHEEN_API sheen_status sheen_module_node_at(const sheen_module* module, uint32_t line,
                                            uint32_t column, sheen_node** node);

/* Projects of several files. */

typedef struct sheen_files sheen_files;
typedef struct sheen_file_content sheen_file_content;
typedef struct sheen_link_report sheen_link_report;
typedef struct sheen_linked sheen_linked;

/* A host's way to its files, asked at most once for each path, perhaps from several threads. It
 * calls one of the next two functions on `content`, or neither if nothing is there. */
typedef void (*sheen_file_reader)(void* user_data, const char* path, sheen_file_content* content);
/* Copies `text`. `real_path` may be null; two paths with the same one are the same file. */
SHEEN_API sheen_status sheen_file_content_set_text(sheen_file_content* content, const char* text,
                                                   size_t size, const char* real_path);
SHEEN_API sheen_status sheen_file_content_set_unreadable(sheen_file_content* content,
                                                         const char* cause);

/* Any argument may be null. `working_directory` is where relative paths start, and is absolute. */
SHEEN_API sheen_files* sheen_files_new(sheen_file_reader reader, void* user_data,
                                       const char* working_directory);
SHEEN_API void sheen_files_free(sheen_files* files);
/* Gives a file's text in place of the reader. */
SHEEN_API sheen_status sheen_files_add(sheen_files* files, const char* path, const char* text,
                                       size_t size);

/* A WESL condition, or a macro. `value` may be null. */
SHEEN_API sheen_status sheen_options_add_condition(sheen_options* options, const char* name,
                                                   const char* value, bool warn_if_unused);
SHEEN_API sheen_status sheen_options_add_package(sheen_options* options, const char* name,
                                                 const char* folder);
SHEEN_API sheen_status sheen_options_set_preprocess(sheen_options* options, bool preprocess);
SHEEN_API sheen_status sheen_options_add_include_dir(sheen_options* options, const char* folder);
/* For a source map: the paths of the WGSL and of the map, and where they start. Any may be null. */
SHEEN_API sheen_status sheen_options_set_source_map_paths(sheen_options* options,
                                                          const char* output_path,
                                                          const char* map_path,
                                                          const char* working_directory);

/* As sheen_compile and sheen_compile_partial, for the project whose root file is at `path`.
 * `report` may be null, and is given whenever the diagnostics are. */
SHEEN_API sheen_status sheen_compile_project(const sheen_files* files, const char* path,
                                             const sheen_options* options, sheen_module** module,
                                             sheen_link_report** report,
                                             sheen_diagnostics** diagnostics);
SHEEN_API sheen_status sheen_compile_project_partial(const sheen_files* files, const char* path,
                                                     const sheen_options* options,
                                                     sheen_module** module,
                                                     sheen_link_report** report,
                                                     sheen_diagnostics** diagnostics);
/* As sheen_module_node_at, in any file of a project. */
SHEEN_API sheen_status sheen_module_node_in_file(const sheen_module* module, const char* path,
                                                 uint32_t line, uint32_t column, sheen_node** node);

/* A module as one plain WGSL text. */
SHEEN_API sheen_status sheen_module_link(const sheen_module* module, sheen_linked** linked);
/* Links without checking that the result is valid WGSL. */
SHEEN_API sheen_status sheen_link(const sheen_files* files, const char* path,
                                  const sheen_options* options, sheen_linked** linked,
                                  sheen_link_report** report, sheen_diagnostics** diagnostics);
SHEEN_API void sheen_linked_free(sheen_linked* linked);
SHEEN_API sheen_status sheen_linked_get_source(const sheen_linked* linked,
                                               sheen_string_view* source);
SHEEN_API sheen_status sheen_linked_source_map(const sheen_linked* linked,
                                               const sheen_options* options, char** map);

typedef enum sheen_link_list {
  SHEEN_LINK_FILES,             /* Those that were read, the root first. */
  SHEEN_LINK_USED_CONDITIONS,   /* Those of the options that some file names. */
  SHEEN_LINK_TESTED_CONDITIONS, /* Given or not. */
} sheen_link_list;

/* One arm of an `@if` or `#if` chain. */
typedef struct sheen_branch {
  sheen_location location;
  bool taken;
} sheen_branch;

SHEEN_API void sheen_link_report_free(sheen_link_report* report);
/* Past the last item, these give SHEEN_OUT_OF_RANGE. */
SHEEN_API sheen_status sheen_link_report_get_name(const sheen_link_report* report,
                                                  sheen_link_list list, size_t index,
                                                  sheen_string_view* name);
SHEEN_API sheen_status sheen_link_report_get_branch(const sheen_link_report* report, size_t index,
                                                    sheen_branch* branch);

/* Types. */

typedef enum sheen_type_kind {
  SHEEN_TYPE_BOOL,
  SHEEN_TYPE_ABSTRACT_INT,
  SHEEN_TYPE_I32,
  SHEEN_TYPE_U32,
  SHEEN_TYPE_ABSTRACT_FLOAT,
  SHEEN_TYPE_F32,
  SHEEN_TYPE_F16,
  SHEEN_TYPE_VECTOR,
  SHEEN_TYPE_MATRIX,
  SHEEN_TYPE_ARRAY,
  SHEEN_TYPE_STRUCT,
  SHEEN_TYPE_ATOMIC,
  SHEEN_TYPE_BUFFER,
  SHEEN_TYPE_POINTER,
  SHEEN_TYPE_TEXTURE,
  SHEEN_TYPE_SAMPLER,
} sheen_type_kind;

typedef struct sheen_type_info {
  sheen_type_kind kind;
  uint32_t count; /* Of components, columns, elements or members. */
  uint32_t size;
  uint32_t align;
  uint32_t stride;
} sheen_type_info;

typedef struct sheen_member_info {
  sheen_string_view name;
  uint32_t offset;
  uint32_t size;
  uint32_t align;
} sheen_member_info;

SHEEN_API void sheen_type_free(sheen_type* type);
SHEEN_API sheen_status sheen_type_get_info(const sheen_type* type, sheen_type_info* info);
SHEEN_API sheen_status sheen_type_name(const sheen_type* type, char** name);
SHEEN_API sheen_status sheen_type_element(const sheen_type* type, sheen_type** element);
SHEEN_API sheen_status sheen_type_get_member_info(const sheen_type* type, uint32_t index,
                                                  sheen_member_info* info);
SHEEN_API sheen_status sheen_type_member(const sheen_type* type, uint32_t index,
                                         sheen_type** member);

/* Values. */

SHEEN_API void sheen_value_free(sheen_value* value);
SHEEN_API sheen_status sheen_value_type(const sheen_value* value, sheen_type** type);
/* Each gives SHEEN_NOT_FOUND unless the value is a scalar of its own kind. */
SHEEN_API sheen_status sheen_value_as_bool(const sheen_value* value, bool* scalar);
SHEEN_API sheen_status sheen_value_as_int(const sheen_value* value, int64_t* scalar);
SHEEN_API sheen_status sheen_value_as_float(const sheen_value* value, double* scalar);
/* A component, column, element or member. */
SHEEN_API sheen_status sheen_value_element(const sheen_value* value, uint32_t index,
                                           sheen_value** element);
SHEEN_API sheen_status sheen_value_member(const sheen_value* value, const char* name,
                                          sheen_value** member);
SHEEN_API sheen_status sheen_value_to_wgsl(const sheen_value* value, char** text,
                                           sheen_diagnostics** diagnostics);
/* Writes as many bytes as the type's size, in WGSL's memory layout, or on an error none. */
SHEEN_API sheen_status sheen_value_to_bytes(const sheen_value* value, void* buffer, size_t capacity,
                                            sheen_diagnostics** diagnostics);

/* The typed tree. */

typedef enum sheen_node_kind {
  SHEEN_DECLARATION_CONST = 0x100,
  SHEEN_DECLARATION_OVERRIDE,
  SHEEN_DECLARATION_LET,
  SHEEN_DECLARATION_VAR,
  SHEEN_DECLARATION_PARAMETER,
  SHEEN_DECLARATION_FUNCTION,
  SHEEN_DECLARATION_STRUCT,
  SHEEN_DECLARATION_ALIAS,
  SHEEN_DECLARATION_CONST_ASSERT,

  SHEEN_STATEMENT_BLOCK = 0x200,
  SHEEN_STATEMENT_DECLARATION,
  SHEEN_STATEMENT_ASSIGNMENT,
  SHEEN_STATEMENT_INCREMENT,
  SHEEN_STATEMENT_CALL,
  SHEEN_STATEMENT_IF,
  SHEEN_STATEMENT_SWITCH,
  SHEEN_STATEMENT_LOOP,
  SHEEN_STATEMENT_FOR,
  SHEEN_STATEMENT_WHILE,
  SHEEN_STATEMENT_BREAK,
  SHEEN_STATEMENT_CONTINUE,
  SHEEN_STATEMENT_DISCARD,
  SHEEN_STATEMENT_BREAK_IF,
  SHEEN_STATEMENT_RETURN,
  SHEEN_STATEMENT_CONST_ASSERT,

  SHEEN_EXPRESSION_LITERAL = 0x300,
  SHEEN_EXPRESSION_NAME,
  SHEEN_EXPRESSION_PARENTHESIZED,
  SHEEN_EXPRESSION_UNARY,
  SHEEN_EXPRESSION_BINARY,
  SHEEN_EXPRESSION_INDEX,
  SHEEN_EXPRESSION_MEMBER,
  SHEEN_EXPRESSION_CALL,
} sheen_node_kind;

typedef enum sheen_evaluation_stage {
  SHEEN_EVALUATION_NONE, /* The node is not a value. */
  SHEEN_EVALUATION_CONSTANT,
  SHEEN_EVALUATION_OVERRIDE,
  SHEEN_EVALUATION_RUNTIME,
} sheen_evaluation_stage;

typedef struct sheen_node_info {
  sheen_node_kind kind;
  sheen_evaluation_stage stage;
  sheen_string_view name; /* Or the operator, the member or the callee. May be empty. */
  sheen_location location;
} sheen_node_info;

SHEEN_API void sheen_node_free(sheen_node* node);
SHEEN_API sheen_status sheen_node_get_info(const sheen_node* node, sheen_node_info* info);
SHEEN_API sheen_status sheen_node_type(const sheen_node* node, sheen_type** type);
SHEEN_API sheen_status sheen_node_value(const sheen_node* node, sheen_value** value);
/* What a name or a call refers to. */
SHEEN_API sheen_status sheen_node_declaration(const sheen_node* node, sheen_node** declaration);
/* A declaration's initialiser, or its parameters and body. A statement's declaration, or its
 * expressions and then its statements. An expression's operands. */
SHEEN_API sheen_status sheen_node_children(const sheen_node* node, sheen_nodes** children);

SHEEN_API void sheen_nodes_free(sheen_nodes* nodes);
/* Zero for null. */
SHEEN_API size_t sheen_nodes_count(const sheen_nodes* nodes);
SHEEN_API sheen_status sheen_nodes_get(const sheen_nodes* nodes, size_t index, sheen_node** node);

/* Folding. */

typedef struct sheen_fold_statistics {
  uint32_t bytes_before;
  uint32_t bytes_after;
  uint32_t operations_before;
  uint32_t operations_after;
  uint32_t expressions_folded;
  uint32_t branches_decided;
  uint32_t statements_removed;
  uint32_t flags_lowered;
  uint32_t functions_declined;
} sheen_fold_statistics;

/* In the function of that name, or with null in every function. */
SHEEN_API sheen_status sheen_options_assume_finite_math(sheen_options* options,
                                                        const char* function);
SHEEN_API sheen_status sheen_options_set_minify(sheen_options* options, bool minify);
/* Uses those two options, and those of pipeline creation. `statistics` may be null. */
SHEEN_API sheen_status sheen_module_fold(const sheen_module* module, const sheen_options* options,
                                         char** source, sheen_fold_statistics* statistics,
                                         sheen_diagnostics** diagnostics);
/* The same, with a source map. */
SHEEN_API sheen_status sheen_module_fold_with_map(const sheen_module* module,
                                                  const sheen_options* options, char** source,
                                                  char** map, sheen_fold_statistics* statistics,
                                                  sheen_diagnostics** diagnostics);

/* Reflection. An argument named `type` or `value` may be null. */

typedef struct sheen_reflection sheen_reflection;

/* Each is its bit in WebGPU's GPUShaderStage. */
typedef enum sheen_shader_stage {
  SHEEN_STAGE_VERTEX = 1,
  SHEEN_STAGE_FRAGMENT = 2,
  SHEEN_STAGE_COMPUTE = 4,
} sheen_shader_stage;

typedef enum sheen_binding_kind {
  SHEEN_BINDING_UNIFORM_BUFFER,
  SHEEN_BINDING_STORAGE_BUFFER,
  SHEEN_BINDING_SAMPLER,
  SHEEN_BINDING_NON_FILTERING_SAMPLER,
  SHEEN_BINDING_COMPARISON_SAMPLER,
  SHEEN_BINDING_TEXTURE,
  SHEEN_BINDING_STORAGE_TEXTURE,
  SHEEN_BINDING_EXTERNAL_TEXTURE,
} sheen_binding_kind;

typedef enum sheen_access {
  SHEEN_ACCESS_READ,
  SHEEN_ACCESS_WRITE,
  SHEEN_ACCESS_READ_WRITE,
} sheen_access;

typedef enum sheen_view_dimension {
  SHEEN_VIEW_NONE,
  SHEEN_VIEW_1D,
  SHEEN_VIEW_2D,
  SHEEN_VIEW_2D_ARRAY,
  SHEEN_VIEW_3D,
  SHEEN_VIEW_CUBE,
  SHEEN_VIEW_CUBE_ARRAY,
} sheen_view_dimension;

typedef enum sheen_sample_type {
  SHEEN_SAMPLE_NONE,
  SHEEN_SAMPLE_FLOAT,
  SHEEN_SAMPLE_UNFILTERABLE_FLOAT,
  SHEEN_SAMPLE_DEPTH,
  SHEEN_SAMPLE_SINT,
  SHEEN_SAMPLE_UINT,
} sheen_sample_type;

typedef enum sheen_host_language {
  SHEEN_HOST_C,
  SHEEN_HOST_TYPESCRIPT,
  SHEEN_HOST_RUST,
} sheen_host_language;

/* In these structures, a number that is missing is -1 and a word that is missing is empty. */

typedef struct sheen_reflection_info {
  size_t constant_count;
  size_t override_count;
  size_t struct_count;
  size_t binding_count;
  size_t entry_point_count;
} sheen_reflection_info;

typedef struct sheen_override_info {
  sheen_string_view name;
  sheen_type_kind type;
  int32_t id;
  double default_value; /* Each is NaN if it is missing. */
  double value;
} sheen_override_info;

typedef struct sheen_binding_info {
  sheen_string_view name;
  uint32_t group;
  uint32_t binding;
  sheen_binding_kind kind;
  sheen_access access;
  uint32_t visibility;
  uint32_t min_size;
  sheen_view_dimension view_dimension;
  sheen_sample_type sample_type;
  bool multisampled;
  sheen_string_view format;
} sheen_binding_info;

typedef struct sheen_stage_variable_info {
  sheen_string_view name;
  sheen_string_view builtin;
  int64_t location;
  int64_t blend_src;
  sheen_string_view interpolation;
  sheen_string_view sampling;
  sheen_string_view depth_mode;
  bool invariant;
} sheen_stage_variable_info;

typedef struct sheen_entry_point_info {
  sheen_string_view name;
  sheen_shader_stage stage;
  int64_t workgroup_size[3];
  int64_t subgroup_size;
  int64_t workgroup_memory;
  uint32_t immediate_size;
  size_t input_count;
  size_t output_count;
  size_t binding_count;
  size_t override_count;
} sheen_entry_point_info;

/* In place of an entry point's index, asks for the list of the whole module. */
#define SHEEN_WHOLE_MODULE SIZE_MAX

SHEEN_API sheen_status sheen_module_reflect(const sheen_module* module,
                                            sheen_reflection** reflection,
                                            sheen_diagnostics** diagnostics);
SHEEN_API sheen_status sheen_module_export_host_code(const sheen_module* module,
                                                     sheen_host_language language, char** text,
                                                     sheen_diagnostics** diagnostics);
/* A header whose names start with `prefix` and `_`, or with nothing if that is empty. The function
   above takes the name of the module's file for it. */
SHEEN_API sheen_status sheen_module_export_c_header(const sheen_module* module, const char* prefix,
                                                    char** text, sheen_diagnostics** diagnostics);
SHEEN_API void sheen_reflection_free(sheen_reflection* reflection);
SHEEN_API sheen_status sheen_reflection_get_info(const sheen_reflection* reflection,
                                                 sheen_reflection_info* info);
/* `*value` stays null for a value that is too large to write out. */
SHEEN_API sheen_status sheen_reflection_get_constant(const sheen_reflection* reflection,
                                                     size_t index, sheen_string_view* name,
                                                     sheen_type** type, sheen_value** value);
SHEEN_API sheen_status sheen_reflection_get_struct(const sheen_reflection* reflection, size_t index,
                                                   sheen_type** structure);
SHEEN_API sheen_status sheen_reflection_get_entry_point(const sheen_reflection* reflection,
                                                        size_t index, sheen_entry_point_info* info);
/* The GPUFeatureNames that an entry point needs. The count is zero if there is no such one. */
SHEEN_API size_t sheen_reflection_feature_count(const sheen_reflection* reflection,
                                                size_t entry_point);
SHEEN_API sheen_status sheen_reflection_get_feature(const sheen_reflection* reflection,
                                                    size_t entry_point, size_t index,
                                                    sheen_string_view* name);
SHEEN_API sheen_status sheen_reflection_get_override(const sheen_reflection* reflection,
                                                     size_t entry_point, size_t index,
                                                     sheen_override_info* info);
SHEEN_API sheen_status sheen_reflection_get_binding(const sheen_reflection* reflection,
                                                    size_t entry_point, size_t index,
                                                    sheen_binding_info* info, sheen_type** type);
/* The merged layout of a module that was specialised for a pipeline. The count is zero for null. */
SHEEN_API size_t sheen_reflection_layout_count(const sheen_reflection* reflection);
SHEEN_API sheen_status sheen_reflection_get_layout_entry(const sheen_reflection* reflection,
                                                         size_t index, sheen_binding_info* info,
                                                         sheen_type** type);
SHEEN_API sheen_status sheen_reflection_get_input(const sheen_reflection* reflection,
                                                  size_t entry_point, size_t index,
                                                  sheen_stage_variable_info* info,
                                                  sheen_type** type);
SHEEN_API sheen_status sheen_reflection_get_output(const sheen_reflection* reflection,
                                                   size_t entry_point, size_t index,
                                                   sheen_stage_variable_info* info,
                                                   sheen_type** type);

/* SPIR-V. */

typedef struct sheen_spirv sheen_spirv; /* A SPIR-V module for each entry point. */

typedef struct sheen_spirv_info {
  sheen_string_view entry_point;
  sheen_shader_stage stage;
  const uint32_t* words; /* Borrowed, as a sheen_string_view is. */
  size_t word_count;
  sheen_string_view ir; /* Empty unless it was asked for. */
} sheen_spirv_info;

typedef enum sheen_guard_kind {
  SHEEN_GUARD_FIXED_ARRAY_INDEX,
  SHEEN_GUARD_RUNTIME_ARRAY_INDEX,
  SHEEN_GUARD_VECTOR_INDEX,
  SHEEN_GUARD_BUFFER_VIEW,
  SHEEN_GUARD_TEXTURE_ACCESS,
  SHEEN_GUARD_DIVISOR,
} sheen_guard_kind;

typedef struct sheen_guard_count {
  uint32_t kept;
  uint32_t removed;
} sheen_guard_count;

SHEEN_API sheen_status sheen_options_set_debug_info(sheen_options* options, bool debug_info);
SHEEN_API sheen_status sheen_options_set_fold_first(sheen_options* options, bool fold);
SHEEN_API sheen_status sheen_options_set_dump_ir(sheen_options* options, bool dump_ir);
/* Uses those three options, and those of pipeline creation. Without an entry point, it compiles
 * each one of the module. */
SHEEN_API sheen_status sheen_module_to_spirv(const sheen_module* module,
                                             const sheen_options* options, sheen_spirv** spirv,
                                             sheen_diagnostics** diagnostics);
SHEEN_API void sheen_spirv_free(sheen_spirv* spirv);
/* Zero for null. */
SHEEN_API size_t sheen_spirv_count(const sheen_spirv* spirv);
SHEEN_API sheen_status sheen_spirv_get(const sheen_spirv* spirv, size_t index,
                                       sheen_spirv_info* info);
SHEEN_API sheen_status sheen_spirv_get_guards(const sheen_spirv* spirv, size_t index,
                                              sheen_guard_kind kind, sheen_guard_count* count);

/* What can be told without running. Overrides have the values that the module was specialised
 * with, or else their defaults. A module that has errors gives an empty list. */

/* Warns of indices that are always out of bounds, divisors that are always zero, endless loops,
 * constant comparisons and unreachable code. Gives SHEEN_INVALID if any is made an error. */
SHEEN_API sheen_status sheen_module_lint(const sheen_module* module,
                                         sheen_diagnostics** diagnostics);

typedef struct sheen_bounds sheen_bounds;

typedef enum sheen_bounds_verdict {
  SHEEN_BOUNDS_UNKNOWN,
  SHEEN_BOUNDS_PROVED,
  SHEEN_BOUNDS_OUT
} sheen_bounds_verdict;

/* Its texts last as long as the list. */
typedef struct sheen_index_bounds {
  sheen_location access;
  sheen_bounds_verdict verdict;
  sheen_string_view range; /* Empty if nothing is known of the index. */
  uint32_t count;          /* Zero if it is not known before the shader runs. */
} sheen_index_bounds;

/* Lists every index but a constant one into a type of fixed size. */
SHEEN_API sheen_status sheen_module_check_bounds(const sheen_module* module, sheen_bounds** bounds);
SHEEN_API void sheen_bounds_free(sheen_bounds* bounds);
/* Zero for null. */
SHEEN_API size_t sheen_bounds_count(const sheen_bounds* bounds);
SHEEN_API sheen_status sheen_bounds_get(const sheen_bounds* bounds, size_t index,
                                        sheen_index_bounds* item);

/* Running. In these structures, zero or null stands for the default that sheen/run.h gives. */

typedef struct sheen_execution {
  bool no_checks;
  bool stop_on_nan;
  uint64_t max_steps;
  /* With both, `on_traced` gets each value of the chosen places after the run, on loan. */
  bool (*is_traced)(void* context, sheen_location place);
  void (*on_traced)(void* context, sheen_location place, const sheen_value* value, bool is_stored);
  void* context;
  uint32_t traced_invocation[3];
} sheen_execution;

/* A variable, by its name or, if that is null, by its attributes. */
typedef struct sheen_slot {
  const char* name;
  uint32_t group;
  uint32_t binding;
} sheen_slot;

typedef struct sheen_buffer {
  sheen_slot slot;
  void* data;
  size_t size;
} sheen_buffer;

typedef struct sheen_texture {
  sheen_slot slot;
  const char* format;
  uint32_t width;
  uint32_t height;
  uint32_t depth_or_layers;
  uint32_t mip_level_count;
  uint32_t sample_count;
  void* data;
  size_t size;
} sheen_texture;

typedef struct sheen_sampler {
  sheen_slot slot;
  const char* address_modes[3];
  const char* mag_filter;
  const char* min_filter;
  const char* mipmap_filter;
  const char* compare;
  bool has_lod_clamps;
  double lod_min_clamp;
  double lod_max_clamp;
} sheen_sampler;

/* A list may be null if its count is zero. */
typedef struct sheen_dispatch {
  uint32_t workgroups[3]; /* As in WebGPU, nothing runs if one is zero. */
  const sheen_buffer* buffers;
  size_t buffer_count;
  const sheen_texture* textures;
  size_t texture_count;
  const sheen_sampler* samplers;
  size_t sampler_count;
  uint32_t subgroup_size;
  size_t threads;
  sheen_execution execution;
} sheen_dispatch;

/* As sheen_module_evaluate, but it may call the module's functions. `execution` may be null. */
SHEEN_API sheen_status sheen_module_execute(const sheen_module* module, const char* expression,
                                            const sheen_execution* execution, sheen_value** value,
                                            sheen_diagnostics** diagnostics);
/* Runs a compute shader, with the options of pipeline creation. The resources' data changes only if
 * it succeeds. */
SHEEN_API sheen_status sheen_module_run(const sheen_module* module, const sheen_options* options,
                                        const sheen_dispatch* dispatch,
                                        sheen_diagnostics** diagnostics);

/* Proofs. */

typedef enum sheen_verdict {
  SHEEN_VERDICT_UNKNOWN,
  SHEEN_VERDICT_PROVED,
  SHEEN_VERDICT_REFUTED
} sheen_verdict;

typedef struct sheen_variable {
  const char* name;
  const char* type; /* Such as "u32", or the name of a structure in the module. */
} sheen_variable;

/* A list may be null if its count is zero. */
typedef struct sheen_claim {
  const sheen_variable* variables;
  size_t variable_count;
  const char* const* assumptions;
  size_t assumption_count;
  const char* expression;
  bool finite_math;
} sheen_claim;

typedef struct sheen_proof {
  sheen_verdict verdict;
  bool assumptions_contradict;
} sheen_proof;

/* `counterexample` is null, or has room for a value for each variable. They stay null unless the
 * claim is refuted. */
SHEEN_API sheen_status sheen_prove(const sheen_claim* claim, sheen_proof* proof,
                                   sheen_value** counterexample, sheen_diagnostics** diagnostics);
/* The same for a claim that may use the constants, types and functions of `module`, which may be
 * null. `reason` may be null. It gets why the verdict is unknown, or else may be empty. */
SHEEN_API sheen_status sheen_module_prove(const sheen_module* module, const sheen_claim* claim,
                                          sheen_proof* proof, sheen_value** counterexample,
                                          char** reason, sheen_diagnostics** diagnostics);

typedef struct sheen_range {
  double min;
  double max;
  bool may_be_nan;
  uint32_t modulus;
  uint32_t remainder;
} sheen_range;

/* Gives SHEEN_NOT_FOUND unless the node is an expression of which more is known than its type.
 * `description` may be null. */
SHEEN_API sheen_status sheen_node_range(const sheen_node* node, sheen_range* range,
                                        char** description);

#ifdef __cplusplus
}
#endif
