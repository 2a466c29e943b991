find_package(fmt REQUIRED)
find_package(simdjson REQUIRED)
find_package(utf8cpp REQUIRED)
target_link_libraries(shaderferry_core PUBLIC fmt::fmt PRIVATE simdjson::simdjson utf8cpp)

find_package(TBB REQUIRED)
find_package(nlohmann_json REQUIRED)
target_link_libraries(shaderferry_core PRIVATE TBB::tbb nlohmann_json::nlohmann_json)
