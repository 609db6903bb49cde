cmake_minimum_required(VERSION 3.21)
project(example CXX)

if(SHEEN_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(sheen GIT_REPOSITORY ${SHEEN_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(sheen)
else()
  find_package(sheen 0.1 REQUIRED)
endif()

add_executable(main main.cc)
target_link_libraries(main PRIVATE sheen::sheen)
