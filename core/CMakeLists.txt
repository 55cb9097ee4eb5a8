# Plain C++, no Qt. The layers stand in dependency order.

find_package(Boost 1.81 REQUIRED CONFIG)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(fmt REQUIRED)
find_package(pugixml REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(simdjson REQUIRED)
pkg_check_modules(enet REQUIRED IMPORTED_TARGET libenet)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

botscope_layer(base LIBRARIES Boost::headers fmt::fmt PkgConfig::xxhash)
botscope_layer(geometry USES base LIBRARIES Boost::headers)
botscope_layer(map USES geometry)
botscope_layer(nav USES geometry LIBRARIES Threads::Threads)
botscope_layer(level USES map nav)
botscope_layer(steering USES geometry)
botscope_layer(behavior USES geometry)
botscope_layer(formats USES map nav behavior
               LIBRARIES Boost::headers nlohmann_json::nlohmann_json pugixml::pugixml PkgConfig::zstd ZLIB::ZLIB)
botscope_layer(sim USES level steering behavior)
botscope_layer(games USES sim formats)
botscope_layer(recording USES games LIBRARIES nlohmann_json::nlohmann_json PkgConfig::zstd)
botscope_layer(net USES recording LIBRARIES PkgConfig::enet PkgConfig::zstd)
botscope_layer(plugins USES games LIBRARIES Boost::headers ${CMAKE_DL_LIBS})
botscope_layer(logs USES recording LIBRARIES nlohmann_json::nlohmann_json simdjson::simdjson pugixml::pugixml)
botscope_layer(experiment USES recording LIBRARIES Boost::headers nlohmann_json::nlohmann_json)

file(GLOB_RECURSE shipped CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/trees/*.xml
                                            ${PROJECT_SOURCE_DIR}/resources/maps/*.botmap)
botscope_embed(botscope_games shipped_files.inc ${shipped})

add_library(botscope_core INTERFACE)
target_link_libraries(botscope_core INTERFACE botscope_net botscope_plugins botscope_logs botscope_experiment)
