#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "src/intrinsics/signature.h"

namespace sheen::intrinsics {

// Never defined. A signature that is written wrongly calls it, which stops the compilation.
void MalformedSignature();

// Reads the notation that signature.h describes.
class SignatureReader {
 public:
  consteval explicit SignatureReader(std::string_view text) : at_(text.data()) {
    signature_.text = text;
  }

  // Adds the `const` and `uniform` parameters to `overload`.
  consteval Signature Read(Overload& overload) {
    if (Take("<")) {
      signature_.template_argument = ReadPattern();
      signature_.result.form = Form::kTemplateArgument;
      Expect(">");
    }
    Expect("(");
    for (; !Take(")"); Take(", ")) ReadParameter(overload);
    if (Take(" -> ")) signature_.result = ReadResult();
    if (Take(" where S: ")) signature_.s = ReadScalars();
    if (*at_ != '\0') MalformedSignature();
    for (Pattern& parameter : signature_.parameters) {
      if (parameter.uses_s) parameter.scalars = signature_.s;
    }
    return signature_;
  }

 private:
  using Form = Pattern::Form;

  consteval bool Take(const char* text) {
    size_t size = 0;
    for (; text[size] != '\0'; ++size) {
      if (at_[size] != text[size]) return false;
    }
    at_ += size;
    return true;
  }
  consteval void Expect(const char* text) {
    if (!Take(text)) MalformedSignature();
  }
  consteval std::string_view ReadName() {
    const char* start = at_;
    while (*at_ == '_' || (*at_ >= 'a' && *at_ <= 'z') || (*at_ >= '0' && *at_ <= '9')) ++at_;
    return {start, at_};
  }

  // Names from `names`, between bars.
  template <typename Enum, typename Bits, typename Names>
  consteval void ReadSet(const Names& names, EnumSet<Enum, Bits>& set) {
    set = {};
    do set.Add(names.template Find<Enum>(ReadName()).value());
    while (Take("|"));
  }

  consteval sem::ScalarSet ReadScalars() {
    using enum sem::ScalarKind;
    sem::ScalarSet set;
    do {
      if (Take("i32"))
        set.Add(kI32);
      else if (Take("u32"))
        set.Add(kU32);
      else if (Take("f32"))
        set.Add(kF32);
      else if (Take("f16"))
        set.Add(kF16);
      else if (Take("bool"))
        set.Add(kBool);
      else if (Take("abstract-int"))
        set.Add(kAbstractInt);
      else if (Take("abstract-float"))
        set.Add(kAbstractFloat);
      else if (Take("float"))
        set |= sem::AutomaticConversions(kAbstractFloat);
      else if (Take("number"))
        set |= sem::AutomaticConversions(kAbstractInt);
      else
        MalformedSignature();
    } while (Take("|"));
    return set;
  }

  consteval void ReadScalar(Pattern& pattern) {
    pattern.uses_s = Take("S");
    if (!pattern.uses_s) pattern.scalars = ReadScalars();
  }

  // `<scalar>` or `<scalar, accesses>`.
  consteval void ReadElement(Pattern& pattern) {
    Expect("<");
    ReadScalar(pattern);
    if (Take(", ")) ReadSet(sem::kAccessNames, pattern.accesses);
    Expect(">");
  }

  consteval Extent ReadExtent() {
    return static_cast<Extent>(std::string_view("01234TNCRK").find(*at_++));
  }

  consteval Pattern ReadLanes() {
    Pattern pattern{.form = Form::kLanes};
    if (Take("mat")) {
      pattern.columns = ReadExtent();
      Expect("x");
      pattern.rows = ReadExtent();
    } else if (*at_ == 'T' || Take("vec")) {
      pattern.rows = ReadExtent();
    } else {
      ReadScalar(pattern);
      return pattern;
    }
    pattern.uses_s = true;
    if (*at_ == '<') ReadElement(pattern);
    return pattern;
  }

  consteval Pattern ReadPointer() {
    Pattern pattern;
    ReadSet(sem::kAddressSpaceNames, pattern.spaces);
    if (Take(", array<E>")) {
      pattern.form = Form::kToRuntimeArray;
    } else if (Take(", buffer")) {
      pattern.form = Form::kToBuffer;
    } else if (Take(", constructible")) {
      pattern.form = Form::kToConstructible;
    } else if (Take(", atomic<")) {
      const Pattern value = ReadLanes();
      Expect(">");
      pattern.form = Form::kToAtomic;
      pattern.rows = value.rows;
      pattern.uses_s = value.uses_s;
      pattern.scalars = value.scalars;
    }
    if (Take(", ")) ReadSet(sem::kAccessNames, pattern.accesses);
    Expect(">");
    return pattern;
  }

  consteval Pattern ReadPattern() {
    if (Take("ptr<")) return ReadPointer();
    if (Take("sampler_comparison")) return {.form = Form::kComparisonSampler};
    if (Take("sampler")) return {.form = Form::kSampler};
    if (Take("V")) return {.form = Form::kAnyType};
    if (*at_ != 't') return ReadLanes();
    Pattern texture{.form = Form::kTexture};
    ReadSet(sem::kTextureNames, texture.textures);
    if (*at_ == '<') ReadElement(texture);
    return texture;
  }

  consteval Pattern ReadResult() {
    if (Take("constructible")) return {.form = Form::kPointee};
    if (Take("ptr<AS, V, AM>")) return {.form = Form::kView};
    if (Take("__frexp_result<")) return ReadStruct(sem::BuiltinStruct::kFrexp);
    if (Take("__modf_result<")) return ReadStruct(sem::BuiltinStruct::kModf);
    if (!Take("__atomic_compare_exchange_result<")) return ReadLanes();
    return ReadStruct(sem::BuiltinStruct::kAtomicCompareExchange);
  }

  consteval Pattern ReadStruct(sem::BuiltinStruct builtin) {
    Pattern pattern = ReadLanes();
    Expect(">");
    pattern.form = Form::kBuiltinStruct;
    pattern.builtin_struct = builtin;
    return pattern;
  }

  consteval void ReadParameter(Overload& overload) {
    const uint8_t position = signature_.most_arguments++;
    const auto offset = static_cast<uint16_t>(at_ - signature_.text.data());
    signature_.names.at(position) = {offset, static_cast<uint8_t>(ReadName().size())};
    if (!Take("?")) ++signature_.least_arguments;
    Expect(": ");
    if (Take("const ")) overload.const_parameters |= 1 << position;
    if (Take("uniform ")) overload.uniform_parameters |= 1 << position;
    signature_.parameters.at(position) = ReadPattern();
  }

  const char* at_;  // In a string literal, so it ends with a zero.
  Signature signature_;
};

}  // namespace sheen::intrinsics
