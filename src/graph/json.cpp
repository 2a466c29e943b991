#include "graph/json.h"

#include <fmt/format.h>
#include <simdjson.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <cfloat>
#include <climits>
#include <deque>
#include <sstream>
#include <utility>

#include "base/diagnostic.h"
#include "base/text.h"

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

struct JsonStore::Documents {
  std::deque<simdjson::dom::document> all;
  bool is_shrunk = false;  // so none has the room that it claims

  static inline thread_local simdjson::dom::document spare;

  simdjson::dom::document& add() {
    return all.empty() ? all.emplace_back(std::exchange(spare, {})) : all.emplace_back();
  }

  ~Documents() {
    if (!is_shrunk && !all.empty() && all[0].capacity() <= largest_kept) spare = std::move(all[0]);
  }
};

JsonStore::JsonStore() : documents_(std::make_unique<Documents>()) {}
JsonStore::JsonStore(JsonStore&&) noexcept = default;
JsonStore::~JsonStore() = default;

void JsonStore::shrink() {
  documents_->is_shrunk = true;
  for (simdjson::dom::document& document : documents_->all) {
    const size_t length = document.tape[0] & simdjson::internal::JSON_VALUE_MASK;  // see simdjson's doc/tape.md
    std::unique_ptr<uint64_t[]> tape(new uint64_t[length]);
    std::copy_n(document.tape.get(), length, tape.get());
    document.tape = std::move(tape);
  }
}

Json JsonStore::parse(std::string_view text, bool is_padded) {
  thread_local simdjson::dom::parser parser;
  simdjson::dom::document& document = documents_->add();
  Element root;
  auto problem = parser.parse_into_document(document, text.data(), text.size(), !is_padded).get(root);
  if (problem != simdjson::SUCCESS) problem = parser.parse_into_document(document, as_strict_json(text)).get(root);
  if (problem != simdjson::SUCCESS) {
    throw Error("graph-malformed", fmt::format("The graph is not valid JSON: {}", simdjson::error_message(problem)));
  }
  return std::bit_cast<Json>(root);
}

std::vector<Json> JsonStore::parse_sequence(std::string_view text) {
  thread_local std::string kept_array;
  std::string large_array;
  std::string& array = text.size() <= largest_kept ? kept_array : large_array;
  array.reserve(text.size() + 2 + simdjson::SIMDJSON_PADDING);
  array.assign("[").append(text).append("]");
  // No string holds a line break, so "}", a line break and "{" can only stand between two objects.
  for (size_t at = 1; (at = array.find('{', at + 1)) != std::string::npos;) {
    if (array[at - 1] == '\n' && array[array.find_last_not_of(" \t\n", at - 1)] == '}') array[at - 1] = ',';
  }
  try {
    return parse(array, true).items();
  } catch (Error& error) {
    error.diagnostic.origin.line = line_of_fault(text);
    throw;
  }
}

}  // namespace shaderferry::graph
