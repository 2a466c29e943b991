find_package(fmt REQUIRED)
find_package(simdjson REQUIRED)
find_package(utf8cpp REQUIRED)
target_link_libraries(shaderferry_core PUBLIC fmt::fmt PRIVATE simdjson::simdjson utf8cpp)

find_package(TBB REQUIRED)
find_package(nlohmann_json REQUIRED)
target_link_libraries(shaderferry_core PRIVATE TBB::tbb nlohmann_json::nlohmann_json)

find_package(LibArchive REQUIRED)
find_package(PNG REQUIRED)
find_package(TIFF REQUIRED)
find_library(STB_LIBRARY NAMES libstb.a stb REQUIRED)
find_library(TINYEXR_LIBRARY tinyexr REQUIRED)
find_library(YAML_LIBRARY NAMES libyaml.a yaml REQUIRED)
target_link_libraries(shaderferry_core PRIVATE LibArchive::LibArchive PNG::PNG TIFF::TIFF ${STB_LIBRARY}
                                               ${TINYEXR_LIBRARY} ${YAML_LIBRARY})
