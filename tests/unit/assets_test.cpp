#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <bit>

#include "assets/files.h"
#include "assets/meta.h"
#include "assets/read_material.h"
#include "base/text.h"

namespace shaderferry::assets {
namespace {

constexpr std::string_view shader_guid = "0123456789abcdef0123456789abcdef";
constexpr std::string_view image_guid = "fedcba9876543210fedcba9876543210";

unity::Material sample_material() {
  return {.name = "Rock",
          .shader = {std::string(shader_guid), 4800000},
          .keywords = {"_A", "_B"},
          .numbers = {{"_Gloss", 0.25F}},
          .vectors = {{"_Color", {1, 0.5F, -2, 1e-7F}}},
          .textures = {{"_MainTex", {{std::string(image_guid), 2800000}, {2, 3, 0.5F, 0}}}},
          .queue = 3000};
}

std::string material_yaml(std::string_view keywords, std::string_view entry_form) {
  const auto entry = [&](std::string_view name, std::string_view value) {
    return fmt::format(fmt::runtime(entry_form), name, value);
  };
  return fmt::format(
      "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &-1 stripped\nMonoBehaviour:\n  m_Name: \n"
      "--- !u!21 &2100000\nMaterial:\n  m_Name: Rock\n  m_Shader: {{fileID: 4800000, guid: {},\n    type: 3}}\n"
      "  {}\n  m_CustomRenderQueue: 3000\n  m_SavedProperties:\n    m_TexEnvs:\n{}    m_Floats:\n{}    m_Colors:\n{}"
      "--- !u!1002 &2100001\nEditorExtensionImpl:\n  serializedVersion: 6\n",
      shader_guid, keywords,
      entry("_MainTex", fmt::format("{{m_Texture: {{fileID: 2800000, guid: {}, type: 3}}, m_Scale: {{x: 2, y: 3}}, "
                                    "m_Offset: {{x: .5, y: 0}}}}",
                                    image_guid)),
      entry("_Gloss", ".25"), entry("_Color", "{r: 1, g: 0.5, b: -2, a: 1e-07}"));
}

std::string current_material_yaml() {
  return material_yaml("m_ValidKeywords:\n  - _A\n  - _B\n  m_InvalidKeywords:\n  - _C", "    - {}: {}\n");
}

/// Writes sample_material() as Unity's binary form has it, in one version of that.
class BinaryWriter {
 public:
  explicit BinaryWriter(int format) : format_(format) {}

  std::string file() {
    describe_material();
    std::string head(format_ >= 22 ? 48 : 20, '\0');
    head += std::string("6000.0.1f1") + '\0' + little(19, 4) + '\1' + little(1, 4) + little(21, 4);
    head +=
        std::string(format_ >= 17 ? 19 : 16, '\0') + little(row_count_, 4) + little(names_.size(), 4) + rows_ + names_;
    head += std::string(format_ >= 21 ? 4 : 0, '\0') + little(1, 4);
    pad(head);
    head += little(2100000, 8) + little(0, format_ >= 22 ? 8 : 4) + little(data_.size(), 4);
    head += format_ >= 17 ? little(0, 4) : little(21, 4) + little(21, 2) + little(0, 3);
    head += little(0, 4) + little(2, 4) + other_file(shader_guid) + other_file(image_guid);
    head[11] = static_cast<char>(format_);
    const size_t last_offset_byte = format_ >= 22 ? 39 : 15;
    head[last_offset_byte - 1] = static_cast<char>(head.size() >> 8);
    head[last_offset_byte] = static_cast<char>(head.size());
    return head + data_;
  }

 private:
  static std::string little(uint64_t value, int size) {
    std::string bytes;
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> 8 * i);
    return bytes;
  }

  static void pad(std::string& bytes) { bytes.resize((bytes.size() + 3) / 4 * 4); }

  static std::string other_file(std::string_view guid) {
    std::string entry(1, '\0');
    for (size_t i = 0; i < guid.size(); i += 2)
      entry += static_cast<char>(std::stoi(std::string{guid[i + 1], guid[i]}, nullptr, 16));
    return entry + little(3, 4) + '\0';
  }

  void row(int depth, const std::string& type, const std::string& name, int size = -1) {
    const bool is_array = type == "Array";
    rows_ += little(1, 2) + little(depth, 1) + little(is_array ? 1 : 0, 1) + little(names_.size(), 4);
    rows_ += little(names_.size() + type.size() + 1, 4) + little(size, 4) + little(row_count_++, 4);
    rows_ += little(is_array ? 0x4000 : 0, 4) + std::string(format_ >= 19 ? 8 : 0, '\0');
    names_ += type + '\0' + name + '\0';
  }

  void number(int depth, const std::string& name, int64_t value, int size = 4) {
    row(depth, "int", name, size);
    data_ += little(value, size);
  }

  void floats(int depth, const std::string& name, std::string_view parts, std::initializer_list<float> values) {
    if (!parts.empty()) row(depth++, "Vector", name);
    for (size_t i = 0; i < values.size(); ++i) {
      row(depth, "float", parts.empty() ? name : std::string(1, parts[i]), 4);
      data_ += little(std::bit_cast<uint32_t>(values.begin()[i]), 4);
    }
  }

  void array(int depth, const std::string& name, int64_t length) {
    row(depth, "vector", name);
    row(depth + 1, "Array", "Array");
    number(depth + 2, "size", length);
  }

  void text(int depth, const std::string& name, const std::string& value) {
    array(depth, name, static_cast<int64_t>(value.size()));
    row(depth + 2, "char", "data", 1);
    pad(data_ += value);
  }

  void pointer(int depth, const std::string& name, int file, int64_t id) {
    row(depth, "PPtr", name);
    number(depth + 1, "m_FileID", file);
    number(depth + 1, "m_PathID", id, 8);
  }

  void map_of_one(const std::string& name, const std::string& key) {
    array(2, name, 1);
    row(4, "pair", "data");
    text(5, "first", key);
  }

  void describe_material() {
    row(0, "Material", "Base");
    text(1, "m_Name", "Rock");
    pointer(1, "m_Shader", 1, 4800000);
    text(1, "m_ShaderKeywords", "_A _B");
    number(1, "m_CustomRenderQueue", 3000);
    row(1, "UnityPropertySheet", "m_SavedProperties");
    map_of_one("m_TexEnvs", "_MainTex");
    row(5, "UnityTexEnv", "second");
    pointer(6, "m_Texture", 2, 2800000);
    floats(6, "m_Scale", "xy", {2, 3});
    floats(6, "m_Offset", "xy", {0.5F, 0});
    map_of_one("m_Floats", "_Gloss");
    floats(5, "second", "", {0.25F});
    map_of_one("m_Colors", "_Color");
    floats(5, "second", "rgba", {1, 0.5F, -2, 1e-7F});
  }

  int format_;
  int row_count_ = 0;
  std::string rows_;
  std::string names_;
  std::string data_;
};

std::string failure_of_material(const std::string& bytes) {
  try {
    parse_material(bytes);
    return "";
  } catch (const Error& error) {
    return error.diagnostic.id;
  }
}

TEST(Materials, EveryTextVersionGivesTheSameMaterial) {
  EXPECT_EQ(parse_material(current_material_yaml()), sample_material());
  EXPECT_EQ(parse_material(
                material_yaml("m_ShaderKeywords: _A\n    _B", "    - first:\n        name: {}\n      second: {}\n")),
            sample_material());
  EXPECT_EQ(parse_material(material_yaml("m_ShaderKeywords:\n  - _A\n  - _B",
                                         "      data:\n        first:\n          name: {}\n        second: {}\n")),
            sample_material());
}

TEST(Materials, EveryBinaryVersionGivesTheSameMaterial) {
  for (const int format : {15, 17, 19, 21, 22}) {
    EXPECT_EQ(parse_material(BinaryWriter(format).file()), sample_material()) << format;
  }
}

TEST(Materials, ABinaryFileCutAnywhereIsRefused) {
  const std::string whole = BinaryWriter(22).file();
  for (size_t size = 12; size < whole.size(); size += 7) {
    EXPECT_EQ(failure_of_material(whole.substr(0, size)), "damaged-file") << size;
  }
}

TEST(Materials, ChangedBytesGiveAMaterialOrADiagnostic) {
  const std::array wholes = {BinaryWriter(17).file(), current_material_yaml()};
  EXPECT_TRUE(rc::check([&](bool is_text, const std::vector<std::pair<uint16_t, char>>& changes) {
    std::string bytes = wholes.at(is_text ? 1 : 0);
    for (size_t i = 0; i < std::min<size_t>(changes.size(), 4); ++i)
      bytes[changes[i].first % bytes.size()] = changes[i].second;
    RC_ASSERT(failure_of_material(bytes) != "internal-error");
  }));
}

TEST(Materials, LostValuesAndDeepNestingAreRefused) {
  const std::string whole = current_material_yaml();
  EXPECT_EQ(failure_of_material(whole.substr(0, whole.find("    m_Colors"))), "damaged-file");
  EXPECT_EQ(failure_of_material(whole.substr(0, whole.find("- _", whole.find("m_Colors")) + 4)), "damaged-file");
  EXPECT_EQ(failure_of_material(replace_all(whole, "g: 0.5, ", "")), "damaged-file");
  EXPECT_EQ(failure_of_material(replace_all(whole, ".25", "0,25")), "damaged-file");
  EXPECT_EQ(failure_of_material(replace_all(whole, ".25", std::string(100'000, '['))), "file-too-large");
}

TextureImport import_from(std::string_view settings) {
  return read_texture_import(parse_yaml(fmt::format("TextureImporter: {{{}}}", settings)));
}

TEST(TextureImports, UnsetValuesAreUnitysDefaults) {
  EXPECT_EQ(import_from("textureSettings: {filterMode: -1, wrapU: -1, wrapV: -1}").settings, unity::TextureSettings());
}

TEST(TextureImports, OldFilesSayTheSameInOtherWords) {
  const TextureImport old = import_from(
      "textureType: 5, generateCubemap: 2, mipmaps: {linearTexture: 1}, grayScaleToAlpha: 1, textureSettings: "
      "{wrapMode: 1}");
  EXPECT_EQ(old.shape, TextureShape::cube);
  EXPECT_FALSE(old.settings.is_srgb);
  EXPECT_EQ(old.settings.sampler.wrap_v, unity::Wrap::clamp);
  EXPECT_EQ(old.channels[3], Channel::grey);
  EXPECT_TRUE(import_from("textureType: 5, bumpmap: {externalNormalMap: 1}").settings.is_normal_map);
}

TEST(TextureImports, SwizzlesAndSingleChannelsRemap) {
  using enum Channel;
  EXPECT_THAT(import_from("swizzle: 50462976").channels, testing::ElementsAre(r, g, b, a));
  EXPECT_THAT(import_from(fmt::format("swizzle: {}", 0x09080503)).channels,
              testing::ElementsAre(a, inverse_g, zero, one));
  EXPECT_THAT(import_from("textureType: 10, singleChannelComponent: 1").channels,
              testing::ElementsAre(r, zero, zero, one));
}

TEST(Paths, PortableOnesStayAsTheyAre) {
  EXPECT_EQ(portable_path("Assets/Größe 2/水.v2"), "Assets/Größe 2/水.v2");
  EXPECT_EQ(portable_path("../con/a:b./.x"), "__/_con/a_b_/_x");
}

TEST(Paths, APortablePathIsSafeAndFinal) {
  EXPECT_TRUE(rc::check([](const std::string& path) {
    const std::string portable = portable_path(path);
    RC_ASSERT(portable == portable_path(portable) && portable == to_text(portable));
    RC_ASSERT(portable.find_first_of("\\:\"\n") == std::string::npos);
    for (const std::string_view name : split(portable, '/')) RC_ASSERT(!name.empty() && name.front() != '.');
  }));
}

}  // namespace
}  // namespace shaderferry::assets
