#include "project/report.h"

#include <nlohmann/json.hpp>

#include "project/parallel.h"

namespace shaderferry::project {
namespace {

using Json = nlohmann::ordered_json;

/// With room for its entries, since an ordered object copies them all whenever it grows.
Json object_with_room(size_t size) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(size);
  return object;
}

template <typename Value>
void set_unless_empty(Json& object, const char* key, Value&& value) {
  if (!value.empty()) object[key] = std::forward<Value>(value);
}

Json diagnostics_json(const Diagnostics& diagnostics) {
  Json list = Json::array();
  for (const Diagnostic& diagnostic : diagnostics) {
    Json& entry = list.emplace_back(object_with_room(7));
    entry["id"] = diagnostic.id;
    entry["severity"] = name_of(diagnostic.severity);
    set_unless_empty(entry, "file", diagnostic.origin.file);
    if (diagnostic.origin.line > 0) entry["line"] = diagnostic.origin.line;
    if (diagnostic.origin.column > 0) entry["column"] = diagnostic.origin.column;
    set_unless_empty(entry, "node", diagnostic.origin.node);
    entry["message"] = diagnostic.message;
  }
  return list;
}

Json parameters_json(const std::vector<Parameter>& parameters) {
  constexpr std::array scopes = {"material", "instance", "global"};
  Json list = Json::array();
  for (const Parameter& parameter : parameters) {
    Json& entry = list.emplace_back(object_with_room(5));
    entry["name"] = parameter.name;
    if (parameter.unity_name != parameter.name) entry["unity_name"] = parameter.unity_name;
    entry["type"] = parameter.is_color ? "color" : parameter.type;
    if (parameter.array_length > 0) entry["length"] = parameter.array_length;
    entry["scope"] = scopes.at(static_cast<size_t>(parameter.scope));
  }
  return list;
}

Json asset_json(const AssetResult& asset) {
  Json entry = object_with_room(17);
  entry["source"] = asset.source;
  entry["kind"] = asset.kind;
  entry["status"] = name_of(asset.status());
  set_unless_empty(entry, "shader_name", asset.shader_name);
  set_unless_empty(entry, "shader_source", asset.shader_source);
  if (asset.type) entry["type"] = name_of(*asset.type);
  set_unless_empty(entry, "type_reason", asset.type_reason);
  entry["shaders"] = asset.shaders;
  set_unless_empty(entry, "material", asset.material);
  set_unless_empty(entry, "pass_materials", asset.pass_materials);
  set_unless_empty(entry, "stand_in", asset.stand_in);
  set_unless_empty(entry, "scene", asset.scene);
  entry["renames"] = asset.renames;
  set_unless_empty(entry, "keywords", asset.keywords);
  set_unless_empty(entry, "switches", asset.switches);
  set_unless_empty(entry, "parameters", parameters_json(asset.parameters));
  entry["diagnostics"] = diagnostics_json(asset.diagnostics);
  return entry;
}

std::string json_line(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace

std::string_view name_of(Status status) {
  return std::array{"exact", "approximate", "failed"}.at(static_cast<size_t>(status));
}

std::string_view name_of(Severity severity) {
  return std::array{"note", "warning", "error"}.at(static_cast<size_t>(severity));
}

// One asset a line: grep finds an entry whole, a diff shows which changed, and few are held as JSON at a time.
std::string report_json(const Result& result) {
  std::string text = R"({"version": 1, "diagnostics": )" + json_line(diagnostics_json(result.diagnostics));
  text += R"(, "assets": [)";
  constexpr size_t batch_size = 64;
  std::vector<std::string> batches((result.assets.size() + batch_size - 1) / batch_size);
  for_each_in_parallel(batches.size(), [&](size_t batch) {
    for (size_t i = batch * batch_size; i < std::min((batch + 1) * batch_size, result.assets.size()); ++i) {
      batches[batch].append(i == 0 ? "\n" : ",\n").append(json_line(asset_json(result.assets[i])));
    }
  });
  for (const std::string& batch : batches) text += batch;
  return text += "\n]}\n";
}

}  // namespace shaderferry::project
