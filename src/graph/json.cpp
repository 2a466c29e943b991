#include "graph/json.h"

#include <fmt/format.h>
#include <simdjson.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <cfloat>
#include <climits>
#include <sstream>
#include <utility>

#include "base/diagnostic.h"
#include "base/text.h"
#include "graph/unnest.h"

namespace shaderferry::graph {
namespace {

using Element = simdjson::dom::element;

/// Fresh memory is slow to write to, so each thread keeps what its last file took, if that was no larger than this.
constexpr size_t largest_kept = size_t{2} << 20;

Element element_of(Json json) { return std::bit_cast<Element>(json); }

bool read_double(Json json, double& value) {
  if (!json) return false;
  if (element_of(json).get(value) == simdjson::SUCCESS) return true;
  bool flag = false;
  if (element_of(json).get(flag) != simdjson::SUCCESS) return false;
  value = flag ? 1 : 0;
  return true;
}

/// Unity writes NaN and Infinity as bare words, and a web page has no-break spaces. JSON allows neither.
std::string as_strict_json(std::string_view text) {
  const std::string spaced = replace_all(text, "\u00A0", " ");
  return replace_all(replace_all(replace_all(spaced, ": NaN", ": 0"), ": Infinity", ": 3e38"), ": -Infinity",
                     ": -3e38");
}

/// simdjson does not say where a sequence of objects goes wrong, so a slower parser looks.
int line_of_fault(std::string_view text) {
  const std::string strict = as_strict_json(text);
  std::istringstream stream(strict);
  nlohmann::detail::json_sax_acceptor<nlohmann::json> nothing;
  while (nlohmann::json::sax_parse(stream, &nothing, nlohmann::json::input_format_t::json, false)) continue;
  const std::streamoff read = stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
  return 1 + static_cast<int>(std::count(strict.begin(), strict.begin() + std::max<std::streamoff>(read - 1, 0), '\n'));
}

/// Copies objects that follow one another to `out`, with brackets around them and commas between. No string holds a
/// line break, and Unity indents all that is inside an object. The loop is one that compilers turn into vector code.
void copy_as_array(std::string_view text, char* out) {
  const char* in = text.data();
  for (size_t i = 1; i + 1 < text.size(); ++i) {
    const bool follows_end = (in[i - 1] == '}') | (static_cast<uint8_t>(in[i - 1]) <= ' ');
    const bool is_between = follows_end & (in[i] == '\n') & (in[i + 1] == '{');
    out[i + 1] = is_between ? ',' : in[i];
  }
  if (!text.empty()) {
    out[1] = text.front();
    out[text.size()] = text.back();
  }
  out[0] = '[';
  out[text.size() + 1] = ']';
}

}  // namespace

Json Json::operator[](std::string_view key) const {
  Element found;
  if (!*this || element_of(*this).at_key(key).get(found) != simdjson::SUCCESS) return {};
  return std::bit_cast<Json>(found);
}

std::vector<Json> Json::items() const {
  std::vector<Json> result;
  add_items_to(result);
  return result;
}

size_t Json::add_items_to(std::vector<Json>& list) const {
  simdjson::dom::array array;
  if (!*this || element_of(*this).get(array) != simdjson::SUCCESS) return 0;
  const size_t known = list.size();
  if (list.empty()) list.reserve(array.size());
  for (const Element item : array) list.push_back(std::bit_cast<Json>(item));
  return list.size() - known;
}

bool Json::is_object() const { return *this && element_of(*this).is_object(); }

std::string_view Json::text() const {
  std::string_view value;
  return *this && element_of(*this).get(value) == simdjson::SUCCESS ? value : std::string_view();
}

float Json::number(float fallback) const {
  double value = 0;
  return read_double(*this, value) ? static_cast<float>(std::clamp<double>(value, -FLT_MAX, FLT_MAX)) : fallback;
}

int Json::integer(int fallback) const {
  double value = 0;
  return read_double(*this, value) ? static_cast<int>(std::clamp<double>(value, INT_MIN, INT_MAX)) : fallback;
}

struct JsonStore::Document : simdjson::dom::document {
  bool is_shrunk = false;  // so it has not the room that it claims

  static inline thread_local simdjson::dom::document spare;

  Document() : document(std::exchange(spare, {})) {}
  ~Document() {
    if (!is_shrunk && capacity() <= largest_kept) spare = std::move(*this);
  }
};

JsonStore::JsonStore() : document_(std::make_unique<Document>()) {}
JsonStore::JsonStore(JsonStore&&) noexcept = default;
JsonStore::~JsonStore() = default;

void JsonStore::shrink() {
  document_->is_shrunk = true;
  const size_t length = document_->tape[0] & simdjson::internal::JSON_VALUE_MASK;  // see simdjson's doc/tape.md
  std::unique_ptr<uint64_t[]> tape(new uint64_t[length]);
  std::copy_n(document_->tape.get(), length, tape.get());
  document_->tape = std::move(tape);
}

std::vector<Json> JsonStore::parse(std::string_view text) {
  thread_local std::array<std::string, 2> kept_rooms;
  std::array<std::string, 2> large_rooms;
  auto& [unnested, array] = text.size() <= largest_kept ? kept_rooms : large_rooms;
  text = unnest(text, unnested);
  const std::string_view objects = trim(text);
  const size_t size = objects.size() + 2;
  array.resize(std::max(array.size(), size + simdjson::SIMDJSON_PADDING));
  copy_as_array(objects, array.data());

  thread_local simdjson::dom::parser parser;
  Element root;
  auto problem = parser.parse_into_document(*document_, array.data(), size, false).get(root);
  if (problem != simdjson::SUCCESS)
    problem = parser.parse_into_document(*document_, as_strict_json({array.data(), size})).get(root);
  if (problem != simdjson::SUCCESS) {
    throw Error("graph-malformed", fmt::format("The graph is not valid JSON: {}", simdjson::error_message(problem)),
                {.line = line_of_fault(text)});
  }
  return std::bit_cast<Json>(root).items();
}

}  // namespace shaderferry::graph
