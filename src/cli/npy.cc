#include "src/cli/npy.h"

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "sheen/run.h"
#include "src/batch/text.h"
#include "src/cli/failure.h"
#include "src/cli/number.h"

namespace sheen::cli {
namespace {

constexpr std::string_view kNpyMagic = "\x93NUMPY";

template <typename Item>
std::vector<double> ReadItems(std::string_view data) {
  std::vector<double> numbers(data.size() / sizeof(Item));
  for (size_t i = 0; i < numbers.size(); ++i) {
    Item item;
    std::memcpy(&item, data.data() + i * sizeof item, sizeof item);
    numbers[i] = static_cast<double>(item);
  }
  return numbers;
}

template <typename Item>
std::string WriteItems(std::span<const double> numbers) {
  const std::vector<Item> items(numbers.begin(), numbers.end());
  return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)};
}

// C++ has no 16-bit float, but textures do.
std::string ConvertFloats(std::string_view data, std::string_view from, std::string_view to) {
  const std::vector<std::byte> bytes =
      ConvertTexels(std::as_bytes(std::span(data)), from, to).value();
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::vector<double> ReadHalves(std::string_view data) {
  return ReadItems<float>(ConvertFloats(data, "r16float", "r32float"));
}

constexpr std::pair<std::string_view, std::vector<double> (*)(std::string_view)> kNpyReaders[] = {
    {"<f2", ReadHalves},          {"<f4", ReadItems<float>},    {"<f8", ReadItems<double>},
    {"|i1", ReadItems<int8_t>},   {"<i2", ReadItems<int16_t>},  {"<i4", ReadItems<int32_t>},
    {"<i8", ReadItems<int64_t>},  {"|u1", ReadItems<uint8_t>},  {"<u2", ReadItems<uint16_t>},
    {"<u4", ReadItems<uint32_t>}, {"<u8", ReadItems<uint64_t>}, {"|b1", ReadItems<uint8_t>},
};

// The header is a Python dictionary. Gives what lies between `open` and `close` after a key.
std::string_view HeaderValue(std::string_view header, std::string_view key, char open, char close) {
  const size_t colon = header.find(':', header.find(key));
  const size_t start = header.find(open, colon);
  const size_t end = start != std::string_view::npos ? header.find(close, start + 1) : start;
  if (end == std::string_view::npos) throw Failure("its header has no " + batch::Quote(key));
  return header.substr(start + 1, end - start - 1);
}

}  // namespace

std::vector<double> DecodeNpy(std::string_view file) {
  constexpr size_t kLengthOffset = 8;
  if (!file.starts_with(kNpyMagic) || file.size() < kLengthOffset + 4)
    throw Failure("it is not a NumPy file");
  const size_t length_bytes = file[kNpyMagic.size()] == 1 ? 2 : 4;
  uint32_t length = 0;
  std::memcpy(&length, file.data() + kLengthOffset, length_bytes);
  const std::string_view header = file.substr(kLengthOffset + length_bytes, length);
  const std::string_view data = file.substr(kLengthOffset + length_bytes + header.size());

  if (header.find('[') != std::string_view::npos)
    throw Failure("its items are records, not numbers");
  if (header.find("True") != std::string_view::npos) {
    throw Failure("it is in Fortran's order; save numpy.ascontiguousarray of it");
  }
  const std::string_view type = HeaderValue(header, "descr", '\'', '\'');
  const auto* reader =
      std::ranges::find_if(kNpyReaders, [&](const auto& row) { return row.first == type; });
  if (reader == std::end(kNpyReaders)) {
    throw Failure("its items are " + batch::Quote(type) + ", not little-endian integers or floats");
  }
  double count = 1;
  for (std::string length_text : batch::Split(HeaderValue(header, "shape", '(', ')'), ',')) {
    std::erase(length_text, ' ');
    if (!length_text.empty()) count *= ParseNumber<uint32_t>(length_text).value_or(UINT32_MAX);
  }
  std::vector<double> numbers = reader->second(data);
  if (static_cast<double>(numbers.size()) != count)
    throw Failure("its length is not that of its shape");
  return numbers;
}

std::string EncodeNpy(std::span<const double> numbers, TypeKind scalar,
                      std::span<const size_t> shape) {
  std::string type = "<f4";
  std::string data;
  if (scalar == TypeKind::kI32 || scalar == TypeKind::kU32) {
    type = scalar == TypeKind::kI32 ? "<i4" : "<u4";
    data = scalar == TypeKind::kI32 ? WriteItems<int32_t>(numbers) : WriteItems<uint32_t>(numbers);
  } else if (scalar == TypeKind::kF16) {
    type = "<f2";
    data = ConvertFloats(WriteItems<float>(numbers), "r32float", "r16float");
  } else {
    data = WriteItems<float>(numbers);
  }
  std::string header = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (";
  for (const size_t length : shape) header += std::to_string(length) + ", ";
  header += "), }";
  // The data starts at a multiple of 64 bytes, after ten of magic, version and length.
  header.resize((header.size() + 10 + 64) / 64 * 64 - 11, ' ');
  header += '\n';
  const char start[] = {1, 0, static_cast<char>(header.size()),
                        static_cast<char>(header.size() >> 8)};
  return std::string(kNpyMagic).append(start, sizeof start) + header + data;
}

}  // namespace sheen::cli
