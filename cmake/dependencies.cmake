find_package(fmt REQUIRED)
find_package(simdjson REQUIRED)
find_package(utf8cpp REQUIRED)
target_link_libraries(shaderferry_core PUBLIC fmt::fmt PRIVATE simdjson::simdjson utf8cpp)
