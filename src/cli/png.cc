#include "src/cli/png.h"

#include <png.h>

#include "src/cli/failure.h"

namespace sheen::cli {
namespace {

constexpr uint64_t kMostPixels = uint64_t{1} << 28;

png_image NewImage() {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  return image;
}

}  // namespace

Picture DecodePng(std::string_view file) {
  png_image image = NewImage();
  if (png_image_begin_read_from_memory(&image, file.data(), file.size()) == 0) {
    throw Failure(image.message);
  }
  if (uint64_t{image.width} * image.height > kMostPixels) {
    png_image_free(&image);
    throw Failure("it has more than the limit of " + std::to_string(kMostPixels) + " pixels");
  }
  image.format = PNG_FORMAT_RGBA;
  // Otherwise libpng takes 16-bit samples as linear light, and brightens them.
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  Picture picture{image.width, image.height,
                  std::vector<std::byte>(size_t{4} * image.width * image.height)};
  if (png_image_finish_read(&image, nullptr, picture.pixels.data(), 0, nullptr) == 0) {
    throw Failure(image.message);
  }
  return picture;
}

std::string EncodePng(const Picture& picture) {
  png_image image = NewImage();
  image.width = picture.width;
  image.height = picture.height;
  image.format = PNG_FORMAT_RGBA;
  // Deflate grows data by far less than an eighth.
  png_alloc_size_t size = (picture.pixels.size() + picture.height) / 8 * 9 + 1024;
  std::string file(size, '\0');
  if (png_image_write_to_memory(&image, file.data(), &size, 0, picture.pixels.data(), 0, nullptr) ==
      0) {
    throw Failure(image.message);
  }
  file.resize(size);
  return file;
}

}  // namespace sheen::cli
