cmake_minimum_required(VERSION 3.21)
project(example CXX)

if(SHEEN_GIT_URL)
  set(SHEEN_BUILD_TOOL ON)
  include(FetchContent)
  FetchContent_Declare(sheen GIT_REPOSITORY ${SHEEN_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(sheen)
else()
  find_package(sheen 0.1 REQUIRED)
endif()

add_executable(main main.cc)
target_link_libraries(main PRIVATE sheen::sheen)

sheen_add_shader(mesh compile ../project/shaders/mesh.wesl
                 OUTPUT "shaders/mesh-{FOG}-{LIGHTS}.h"
                 EACH FOG=false,true LIGHTS=1,4
                 OPTIONS --format=c)
