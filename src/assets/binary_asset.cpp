// Unity's binary "serialized file", from Unity 5.0 on: a header, a tree of fields for each class, a table of objects,
// a table of other files, then the objects' bytes in the order of their fields.
#include <fmt/format.h>

#include <bit>

#include "assets/node.h"
#include "base/byte_reader.h"
#include "base/text.h"

namespace shaderferry::assets {
namespace {

constexpr uint64_t first_format = 14;
constexpr uint64_t last_format = 23;

struct Field {
  std::string_view type;
  std::string_view name;
  int64_t size = 0;
  bool is_array = false;
  bool is_aligned = false;  // padding to 4 bytes follows it
  std::vector<Field> children;
};

[[noreturn]] void fail_binary(std::string_view why) {
  throw Error("damaged-file", fmt::format("The binary file cannot be read: {}.", why));
}

/// With its top bit set, an offset points into a table inside Unity. These are the names that a material needs.
std::string_view field_text(std::string_view names, uint64_t offset) {
  constexpr uint64_t is_shared = 0x8000'0000;
  constexpr std::pair<uint64_t, std::string_view> shared[] = {{106, "data"},   {155, "first"},  {161, "float"},
                                                              {427, "m_Name"}, {778, "second"}, {840, "string"}};
  if (offset < is_shared) {
    constexpr size_t max_length = 256;
    const std::string_view rest = names.substr(std::min<uint64_t>(offset, names.size()), max_length);
    return rest.substr(0, rest.find('\0'));
  }
  for (const auto& [known, text] : shared) {
    if (known == offset - is_shared) return text;
  }
  return "?";
}

class BinaryAsset {
 public:
  explicit BinaryAsset(std::string_view bytes) : bytes_(bytes), header_(bytes, true) {}

  std::optional<Node> find(int class_id) {
    read_header();
    read_types();
    const std::optional<std::pair<const Field*, std::string_view>> object = read_objects(class_id);
    if (!object) return std::nullopt;
    read_other_files();
    ByteReader data(object->second, header_.is_big_endian);
    return read_value(*object->first, data);
  }

 private:
  struct Type {
    int64_t class_id = 0;
    Field root;
  };

  void read_header() {
    header_.take(8);
    format_ = header_.number(4);
    if (format_ < first_format) fail_binary("it is older than Unity 5; save it again in a later Unity");
    data_start_ = header_.number(4);
    const bool is_big_endian = header_.take(4)[0] != 0;
    if (format_ >= 22) {
      header_.take(12);
      data_start_ = header_.number(8);
      header_.take(8);
    }
    header_.is_big_endian = is_big_endian;
    header_.zero_ended_text();  // Unity's version
    header_.take(4);            // the platform
    if (header_.number(1) == 0) fail_binary("it comes from a built game and has no type tree");
  }

  void read_types() {
    constexpr int script_class = 114;
    for (uint64_t left = header_.number(4); left > 0; --left) {
      const int64_t class_id = header_.signed_number(4);
      header_.take(format_ >= 17 ? 3 : format_ >= 16 ? 1 : 0);
      const bool is_script = format_ < 16 ? class_id < 0 : class_id == script_class;
      header_.take(is_script ? 32 : 16);  // hashes
      types_.push_back({class_id, read_fields()});
      if (format_ >= 21) header_.take(4 * header_.number(4));
    }
  }

  Field read_fields() {
    const size_t row_size = format_ >= 19 ? 32 : 24;
    const uint64_t count = header_.number(4);
    const uint64_t names_size = header_.number(4);
    ByteReader rows(header_.take(count * row_size), header_.is_big_endian);
    const std::string_view names = header_.take(names_size);
    Field top;
    std::vector<Field*> open = {&top};
    while (rows.remaining() > 0) {
      rows.take(2);
      const uint64_t depth = rows.number(1);
      if (depth >= open.size() || depth > max_node_depth) fail_binary("its type tree is not a tree");
      open.resize(depth + 1);
      Field& field = *open.emplace_back(&open.back()->children.emplace_back());
      field.is_array = (rows.number(1) & 1) != 0;
      field.type = field_text(names, rows.number(4));
      field.name = field_text(names, rows.number(4));
      field.size = rows.signed_number(4);
      rows.take(4);
      field.is_aligned = (rows.number(4) & 0x4000) != 0;
      rows.take(row_size - 24);
    }
    if (top.children.empty()) fail_binary("a type has no fields");
    return std::move(top.children.front());
  }

  const Type* type_of(int64_t id) const {
    if (format_ >= 16) return static_cast<uint64_t>(id) < types_.size() ? &types_[id] : nullptr;
    constexpr size_t max_types = 256;
    for (size_t i = 0; i < std::min(types_.size(), max_types); ++i) {
      if (types_[i].class_id == id) return &types_[i];
    }
    return nullptr;
  }

  std::optional<std::pair<const Field*, std::string_view>> read_objects(int class_id) {
    std::optional<std::pair<const Field*, std::string_view>> found;
    for (uint64_t left = header_.number(4); left > 0; --left) {
      header_.align(4);
      header_.take(8);
      const uint64_t start = header_.number(format_ >= 22 ? 8 : 4);
      const uint64_t size = header_.number(4);
      const Type* type = type_of(header_.signed_number(4));
      header_.take((format_ < 16 ? 2 : 0) + (format_ < 17 ? 2 : 0) + (format_ == 15 || format_ == 16 ? 1 : 0));
      if (found || type == nullptr || type->class_id != class_id) continue;
      ByteReader file(bytes_, false);
      file.take(data_start_);
      file.take(start);
      found.emplace(&type->root, file.take(size));
    }
    return found;
  }

  void read_other_files() {
    for (uint64_t scripts = header_.number(4); scripts > 0; --scripts) {
      header_.take(4);
      header_.align(4);
      header_.take(8);
    }
    for (uint64_t left = header_.number(4); left > 0; --left) {
      header_.zero_ended_text();
      std::string& guid = guids_.emplace_back();
      for (const char byte : header_.take(16)) guid += fmt::format("{:x}{:x}", byte & 15, byte >> 4 & 15);
      header_.take(4);
      header_.zero_ended_text();
    }
  }

  Node as_reference(const Node& pointer) const {
    const auto file = static_cast<uint64_t>(pointer["m_FileID"].integer(0));
    if (file > guids_.size()) fail_binary("a reference names no file");
    return {.key = pointer.key,
            .children = {{"fileID", pointer["m_PathID"].text}, {"guid", file == 0 ? "" : guids_[file - 1]}}};
  }

  void read_array(const Field& array, ByteReader& data, Node& node) {
    if (array.children.size() != 2) fail_binary("an array has no element type");
    const Field& element = array.children[1];
    const uint64_t length = data.number(4);
    if (element.children.empty() && element.size == 1) {
      node.text = to_text(std::string(data.take(length)));
      return;
    }
    for (uint64_t i = 0; i < length; ++i) node.children.emplace_back(read_value(element, data)).key.clear();
  }

  Node read_value(const Field& field, ByteReader& data) {
    if (++count_ > max_node_count) throw Error("file-too-large", "The file has more entries than the limit.");
    Node node{.key = std::string(field.name)};
    if (field.is_array) {
      read_array(field, data, node);
    } else if (field.children.size() == 1 && field.children[0].is_array) {
      node = read_value(field.children[0], data);
      node.key = field.name;
    } else if (!field.children.empty()) {
      for (const Field& child : field.children) node.children.push_back(read_value(child, data));
      if (node.find("m_PathID") != nullptr) node = as_reference(node);
    } else if (field.type == "float") {
      node.text = float_text(std::bit_cast<float>(static_cast<uint32_t>(data.number(4))));
    } else if (field.size > 0 && field.size <= 8) {
      node.text = std::to_string(data.signed_number(field.size));
    } else {
      data.take(std::max<int64_t>(field.size, 0));
    }
    if (field.is_aligned && data.remaining() > 0) data.align(4);
    return node;
  }

  std::string_view bytes_;
  ByteReader header_;
  uint64_t format_ = 0;
  uint64_t data_start_ = 0;
  std::vector<Type> types_;
  std::vector<std::string> guids_;
  size_t count_ = 0;
};

}  // namespace

bool is_binary_asset(std::string_view bytes) {
  if (bytes.size() < 12) return false;
  const uint64_t format = ByteReader(bytes.substr(8), true).number(4);
  return format > 0 && format <= last_format;
}

std::optional<Node> find_binary_object(std::string_view bytes, int class_id) {
  return BinaryAsset(bytes).find(class_id);
}

}  // namespace shaderferry::assets
