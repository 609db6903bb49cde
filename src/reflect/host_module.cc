#include "src/reflect/host_module.h"

#include <array>
#include <utility>

#include "src/reflect/constants.h"
#include "src/reflect/interface.h"

namespace sheen::reflect {
namespace {

// Gives the members their names first, so that padding never takes one.
void EscapeFieldNames(std::vector<Field>& fields, IsReserved is_reserved) {
  std::vector<std::string*> names;
  for (const bool is_member : {true, false}) {
    for (Field& field : fields) {
      if ((field.member != nullptr) == is_member) names.push_back(&field.name);
    }
  }
  EscapeNames(names, is_reserved);
}

}  // namespace

HostScalar HostScalarOf(sem::ScalarKind kind, Representation representation) {
  if (kind == sem::ScalarKind::kF16 && representation == Representation::kNumbers)
    return HostScalar::kF32;
  if (kind == sem::ScalarKind::kBool && representation == Representation::kMemory)
    return HostScalar::kU32;
  switch (kind) {
    case sem::ScalarKind::kAbstractInt:
      return HostScalar::kI64;
    case sem::ScalarKind::kI32:
      return HostScalar::kI32;
    case sem::ScalarKind::kU32:
      return HostScalar::kU32;
    case sem::ScalarKind::kAbstractFloat:
      return HostScalar::kF64;
    case sem::ScalarKind::kF32:
      return HostScalar::kF32;
    case sem::ScalarKind::kF16:
      return HostScalar::kU16;
    default:
      return HostScalar::kBool;
  }
}

uint32_t ElementExtent(const sem::Type* type, Representation representation) {
  const sem::Type* element = type->element;
  const bool is_padded =
      representation == Representation::kMemory && element->is_vector() && element->rows == 3;
  return is_padded ? 4 : element->count;
}

HostModule::HostModule(HostShader shader, NameRules rules, diag::List& diagnostics)
    : rules_(std::move(rules)) {
  const sem::Program& program = shader.program;
  for (const sem::Decl* global : program.globals) {
    if (global->syntax->kind == ast::DeclKind::kStruct) AddRecord(global->type);
  }
  for (const auto& [variable, is_written_out] : ListConstants(program, diagnostics)) {
    if (!is_written_out) continue;
    constants_.push_back({std::string(variable->name()), variable->value()});
    // The result of frexp or modf is a structure that no declaration has added.
    const sem::Type* innermost = WithoutArrays(variable->type);
    if (innermost->is_struct() && !by_type_.contains(innermost)) AddRecord(innermost);
  }
  const sem::BindingSizes::Needed sizes = sem::BindingSizes(program).Within(program.globals);
  for (const ast::Decl* node : program.tree.globals) AddInterfaceNumbers(program[node->id], sizes);
  AddOverrides(shader);
  EscapeFileScopeNames();
}

HostType HostModule::TypeOf(const sem::Type* type, Representation representation) const {
  HostType host;
  for (uint32_t extent = type->count; type->is_array() || type->is_matrix() || type->is_vector();
       type = type->element) {
    host.extents.push_back(std::exchange(extent, ElementExtent(type, representation)));
  }
  if (type->Is(sem::TypeKind::kAtomic) && type->element->is_vector()) {
    host.extents.push_back(type->element->count);
  }
  if (type->is_struct()) {
    host.record = &RecordOf(type);
  } else {
    host.scalar = HostScalarOf(type->scalar, representation);
  }
  return host;
}

void HostModule::AddRecord(const sem::Type* type) {
  std::string_view name = type->structure->name;
  if (type->structure->builtin) name.remove_prefix(name.find_first_not_of('_'));
  Record record{std::string(name), type,
                type->is_abstract() ? Representation::kNumbers : Representation::kMemory};

  uint32_t end = 0;
  const auto pad_to = [&](uint32_t offset) {
    if (offset == end || record.representation == Representation::kNumbers) return;
    record.fields.push_back({Format("_pad$0", end), {.extents = {offset - end}}});
  };
  for (const sem::Member& member : type->structure->members) {
    pad_to(member.offset);
    Field field{std::string(member.name), TypeOf(member.type, record.representation), &member};
    end = member.offset + member.type->size;
    if (member.type->is_runtime_sized()) {
      // It has as many elements as the smallest buffer that can be bound.
      field.type.extents[0] = (type->size - member.offset) / member.type->stride();
      end = member.offset + field.type.extents[0] * member.type->stride();
    }
    record.fields.push_back(std::move(field));
  }
  pad_to(type->size);
  EscapeFieldNames(record.fields, rules_.in_record);
  by_type_[type] = &records_.emplace_back(std::move(record));
}

void HostModule::AddInterfaceNumbers(const sem::Decl& global,
                                     const sem::BindingSizes::Needed& sizes) {
  const auto add = [&](std::string_view suffix, auto... numbers) {
    const std::array lanes = {sem::Scalar::Int(numbers)...};
    const sem::Type* type = sem::VectorType(sem::ScalarKind::kU32, lanes.size());
    constants_.push_back(
        {Format("$0_$1", global.name(), suffix), sem::Constant::FromLanes(arena_, type, lanes)});
  };
  if (const auto* function = global.TryAs<sem::Function>()) {
    const auto& [x, y, z] = function->attributes->workgroup_size;
    if (x && y && z) add("workgroup_size", *x, *y, *z);
  }
  const auto* variable = global.TryAs<sem::Variable>();
  if (variable == nullptr || !variable->Is(ast::VariableKind::kVar)) return;
  const sem::Type* type = variable->type;
  if (variable->is_visible_to_host() && type->is_plain()) {
    buffers_.push_back({Format("$0_data", global.name()), type});
  }
  if (!IsResource(*variable)) return;
  add("group", variable->attributes->group.value_or(0));
  add("binding", variable->attributes->binding.value_or(0));
  if (type->is_handle()) return;
  add("min_size", sizes.Of(*variable));
  if (type->is_array()) add("stride", type->stride());
}

void HostModule::AddOverrides(HostShader shader) {
  for (const ast::Decl* node : shader.program.tree.globals) {
    const auto* variable = shader.program[node->id].TryAs<sem::Variable>();
    if (variable == nullptr || !variable->Is(ast::VariableKind::kOverride)) continue;
    const std::string name(variable->name());
    const std::optional<uint32_t> id = variable->attributes->override_id;
    overrides_.push_back({variable, name, id ? ToText(*id) : name});
    if (id) {
      const std::array lanes = {sem::Scalar::Int(*id)};
      constants_.push_back({name + "_id", sem::Constant::FromLanes(arena_, sem::kU32, lanes)});
    }
    const ast::ExprId initializer = variable->node().initializer;
    if (initializer && shader.with_overrides[initializer].value()) {
      constants_.push_back({name + "_default", shader.with_overrides[initializer].value()});
    }
  }
  std::vector<std::string*> fields;
  fields.reserve(overrides_.size());
  for (HostOverride& item : overrides_) fields.push_back(&item.field);
  EscapeNames(fields, rules_.in_record);
}

void HostModule::EscapeFileScopeNames() {
  std::vector<std::string*> names;
  const auto add_records = [&](bool are_builtin) {
    for (Record& record : records_) {
      if (record.type->structure->builtin.has_value() == are_builtin) names.push_back(&record.name);
    }
  };
  // The author's names come before those that are made up here.
  add_records(/*are_builtin=*/false);
  for (HostConstant& constant : constants_) names.push_back(&constant.name);
  add_records(/*are_builtin=*/true);
  for (HostBuffer& buffer : buffers_) names.push_back(&buffer.name);
  for (std::string& extra : extras_) names.push_back(&extra);
  for (std::string* name : names) name->insert(0, rules_.prefix);
  EscapeNames(names, rules_.at_file_scope);
}

}  // namespace sheen::reflect
