# For projects that use CMake. Sheen itself is developed and tested with Bazel.
cmake_minimum_required(VERSION 3.21)

file(STRINGS include/sheen/version.h version REGEX "define SHEEN_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(sheen VERSION ${version} LANGUAGES CXX)

option(SHEEN_BUILD_TOOL "Build the sheen command" ${PROJECT_IS_TOP_LEVEL})
option(SHEEN_INSTALL "Add Sheen's install rules" ${PROJECT_IS_TOP_LEVEL})
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Constants must not depend on whether the host fuses a multiplication and an addition.
add_compile_options(-ffp-contract=off $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
include_directories(${PROJECT_SOURCE_DIR})
include(GNUInstallDirs)

# Each folder is compiled as one file, so that headers are parsed once.
set(CMAKE_UNITY_BUILD ON)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/*.cc)
list(FILTER sources EXCLUDE REGEX "^src/wasm/")
foreach(source ${sources})
  cmake_path(GET source PARENT_PATH folder)
  string(MAKE_C_IDENTIFIER ${folder} group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
set(tool_sources ${sources})
list(FILTER tool_sources INCLUDE REGEX "^src/(batch|cli|lsp)/")
list(FILTER sources EXCLUDE REGEX "^src/(batch|cli|lsp)/")

if(NOT TARGET absl::strings)
  find_package(absl REQUIRED)
endif()
find_package(Threads REQUIRED)
set(abseil flat_hash_map flat_hash_set hash str_format strings)
list(TRANSFORM abseil PREPEND absl:: OUTPUT_VARIABLE abseil_targets)

# Only the headers of these two are used.
find_path(SHEEN_TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(SHEEN_SPIRV_INCLUDE_DIR spirv/unified1/spirv.hpp REQUIRED)
include_directories(SYSTEM ${SHEEN_TOML_INCLUDE_DIR} ${SHEEN_SPIRV_INCLUDE_DIR})

add_library(sheen ${sources})
add_library(sheen::sheen ALIAS sheen)
set_target_properties(sheen PROPERTIES UNITY_BUILD_MODE GROUP)
target_compile_features(sheen PUBLIC cxx_std_20)
target_compile_options(sheen PRIVATE -fno-exceptions -ffunction-sections -fdata-sections)
# A program then holds only the parts of the library that it calls.
target_link_options(sheen INTERFACE $<IF:$<PLATFORM_ID:Darwin>,-Wl$<COMMA>-dead_strip,-Wl$<COMMA>--gc-sections>)
target_include_directories(sheen PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(sheen PRIVATE ${abseil_targets} Threads::Threads)
if(BUILD_SHARED_LIBS AND NOT APPLE)
  target_link_options(sheen PRIVATE -Wl,--version-script=${PROJECT_SOURCE_DIR}/src/c_api/exports.map)
endif()

if(SHEEN_BUILD_TOOL)
  find_package(CLI11 REQUIRED)
  find_package(nlohmann_json REQUIRED)
  find_package(PNG REQUIRED)
  add_executable(sheen_tool ${tool_sources})
  add_executable(sheen::tool ALIAS sheen_tool)
  set_target_properties(sheen_tool PROPERTIES OUTPUT_NAME sheen EXPORT_NAME tool UNITY_BUILD_MODE GROUP
                        INSTALL_RPATH "$ORIGIN/../${CMAKE_INSTALL_LIBDIR}")
  target_link_libraries(sheen_tool PRIVATE
                        sheen ${abseil_targets} CLI11::CLI11 nlohmann_json::nlohmann_json PNG::PNG Threads::Threads)
endif()

include(cmake/sheen-shaders.cmake)

if(SHEEN_INSTALL)
  include(cmake/install.cmake)
endif()
