// A .unitypackage is a gzipped tar with a folder for each asset: GUID/asset, GUID/asset.meta and GUID/pathname, in
// any order. So a file waits in the spool until its name is known.
#include "assets/package.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <map>

#include "assets/asset.h"
#include "assets/files.h"
#include "base/path.h"
#include "base/text.h"

namespace shaderferry::assets {
namespace {

bool matters_to_shaders(std::string_view path) {
  if (const auto kind = kind_of(path)) return kind != AssetKind::package && kind != AssetKind::godot_resource;
  const std::string extension = to_lower(extension_of(path));
  for (const std::string_view include : {".h", ".inc", ".hlslinc", ".hlsli", ".glsl", ".fxh", ".txt", ".compute"}) {
    if (extension == include) return true;
  }
  return path == "ProjectSettings/ProjectSettings.asset" || file_name_of(path) == "package.json";
}

class Unpacker {
 public:
  Unpacker(const std::string& folder, const std::string& spool, Diagnostics& diagnostics)
      : folder_(folder), spool_(spool), diagnostics_(diagnostics) {}

  void unpack(const std::string& package) {
    constexpr size_t block_size = size_t{1} << 18;
    refuse_lfs_pointer(read_start(package, block_size).value_or(""));
    const File file = open_file(package, "rb");
    if (!file) fail_read();
    const auto packed_size = static_cast<int64_t>(std::filesystem::file_size(to_path(package)));
    constexpr int64_t always_allowed = int64_t{512} << 20;
    room_ = std::min(max_unpacked_size, always_allowed + packed_size * max_packing_ratio);

    archive_read_support_filter_gzip(archive_.get());
    archive_read_support_format_tar(archive_.get());
    check(archive_read_open_FILE(archive_.get(), file.get()));
    archive_entry* entry = nullptr;
    for (size_t count = 0; check(archive_read_next_header(archive_.get(), &entry)) != ARCHIVE_EOF; ++count) {
      if (archive_entry_size(entry) < 0) throw Error("damaged-file", "An entry of the package has a negative size.");
      if (count >= max_package_entries || archive_entry_size(entry) > room_) {
        throw Error("file-too-large", "The package unpacks to more files or more bytes than the limit.");
      }
      room_ -= archive_entry_size(entry);
      const char* name = archive_entry_pathname(entry);
      if (name != nullptr && archive_entry_filetype(entry) == AE_IFREG) read_entry(name);
    }
  }

 private:
  struct Item {
    std::optional<std::string> path;             // empty if it is not wanted
    std::map<std::string, std::string> waiting;  // spool files, by the ending of their final name
  };

  int64_t check(int64_t status) const {
    if (status >= 0 || status == ARCHIVE_WARN) return status;
    const char* reason = archive_error_string(archive_.get());
    throw Error("damaged-file",
                fmt::format("The package cannot be read: {}.", reason != nullptr ? reason : "it is cut short"));
  }

  void read_entry(std::string_view name) {
    const std::string_view part = file_name_of(name);
    if (part != "pathname" && part != "asset" && part != "asset.meta") return;
    const std::string guid(file_name_of(folder_of(name)));
    Item& item = items_[guid.substr(0, 64)];
    if (part == "pathname") {
      if (!item.path) item.path = read_pathname();
    } else if (item.path != "") {
      item.waiting[part == "asset" ? "" : ".meta"] = spool_entry();
    }
    if (item.path) move_into_place(item);
  }

  std::string read_pathname() {
    std::string text(1024, '\0');
    text.resize(std::max<int64_t>(check(archive_read_data(archive_.get(), text.data(), text.size())), 0));
    text = replace_all(to_text(text), "\\", "/");
    const std::string_view line = trim(std::string_view(text).substr(0, text.find_first_of(std::string("\n\0", 2))));
    if (!matters_to_shaders(line)) return "";

    std::string inside;
    for (const std::string_view part : split(line, '/')) {
      if (!part.empty() && part != "." && part != "..") inside = join(inside, part);
    }
    const std::string stem = portable_path(without_extension(inside));
    std::string path = stem + std::string(extension_of(line));
    for (int number = 2; is_taken(join(folder_, path)); ++number) {
      path = fmt::format("{}_{}{}", stem, number, extension_of(line));
    }
    if (path != line) {
      report(diagnostics_,
             {Severity::note, "path-changed", fmt::format("The package's {} is read as {}.", line, path)});
    }
    return path;
  }

  static bool is_taken(const std::string& path) { return is_file(path) || is_file(path + ".meta"); }

  std::string spool_entry() {
    std::string path = join(spool_, std::to_string(++spooled_));
    File file = open_file(path, "wb");
    bool is_written = file != nullptr;
    while (is_written) {
      const int64_t size = check(archive_read_data(archive_.get(), buffer_.data(), buffer_.size()));
      if (size <= 0) break;
      is_written = std::fwrite(buffer_.data(), 1, size, file.get()) == static_cast<size_t>(size);
    }
    if (!is_written || std::fclose(file.release()) != 0) {
      throw Error("write-failed", fmt::format("The package cannot be unpacked: {}.", last_system_error()));
    }
    return path;
  }

  void move_into_place(Item& item) {
    for (const auto& [ending, spooled] : std::exchange(item.waiting, {})) {
      std::error_code error;
      const std::string path = join(folder_, item.path.value_or("")) + ending;
      if (item.path == "") {
        std::filesystem::remove(to_path(spooled), error);
        continue;
      }
      std::filesystem::create_directories(to_path(folder_of(path)), error);
      if (!error) std::filesystem::rename(to_path(spooled), to_path(path), error);
      if (!error) continue;
      report(diagnostics_, {Severity::error, "write-failed",
                            fmt::format("{} cannot be unpacked: {}.", item.path.value_or(""), error.message())});
    }
  }

  const std::string& folder_;
  const std::string& spool_;
  Diagnostics& diagnostics_;
  std::unique_ptr<archive, decltype(&archive_read_free)> archive_{archive_read_new(), archive_read_free};
  std::string buffer_ = std::string(size_t{1} << 18, '\0');
  std::map<std::string, Item> items_;
  int64_t room_ = 0;
  size_t spooled_ = 0;
};

}  // namespace

void unpack_package(const std::string& package, const std::string& folder, const std::string& spool,
                    Diagnostics& diagnostics) {
  Unpacker(folder, spool, diagnostics).unpack(package);
}

}  // namespace shaderferry::assets
