cmake_minimum_required(VERSION 3.16)
project(Kiting LANGUAGES CXX)

find_package(Botscope REQUIRED)

add_library(kiting MODULE kiting.cpp)
set_target_properties(kiting PROPERTIES PREFIX "")
target_link_libraries(kiting PRIVATE Botscope::Plugin)
