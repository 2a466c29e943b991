#include "graph/master_nodes.h"

#include <charconv>

#include "base/text.h"

namespace shaderferry::graph {
namespace {

constexpr Pipeline urp = Pipeline::universal;
constexpr Pipeline hdrp = Pipeline::high_definition;

constexpr MasterNode masters[] = {
    {"PBRMasterNode", "PBR Master", urp, Material::lit,
     "9:Position 10:Normal 11:Tangent 0:BaseColor 1:NormalTS 2:Metallic 3:Specular 4:Emission 5:Smoothness 6:Occlusion "
     "7:Alpha 8:AlphaClipThreshold"},
    {"UnlitMasterNode", "Unlit Master", urp, Material::unlit,
     "9:Position 10:Normal 11:Tangent 0:BaseColor 7:Alpha 8:AlphaClipThreshold"},
    {"SpriteUnlitMasterNode", "Sprite Unlit Master", urp, Material::sprite_unlit,
     "9:Position 10:Normal 11:Tangent 0:SpriteColor"},
    {"SpriteLitMasterNode", "Sprite Lit Master", urp, Material::sprite_lit,
     "9:Position 10:Normal 11:Tangent 0:SpriteColor 1:SpriteMask 2:NormalTS"},
    {"VfxMasterNode", "Visual Effect Master", urp, Material::unlit,
     "1:BaseColor 6:BaseColor 2:Metallic 3:Smoothness 4:Alpha 5:Emission 7:AlphaClipThreshold 8:NormalTS"},
    {"HDUnlitMasterNode", "HDRP Unlit Master", hdrp, Material::unlit,
     "9:Position 13:Normal 14:Tangent 0:BaseColor 7:Alpha 8:AlphaClipThreshold 10:Distortion 12:Emission"},
    {"HDLitMasterNode", "HDRP Lit Master", hdrp, Material::lit,
     "0:Position 33:Normal 34:Tangent 1:BaseColor 2:NormalTS 5:SubsurfaceMask 8:IridescenceMask 10:Specular "
     "11:CoatMask 12:Metallic 13:Emission 14:Smoothness 15:Occlusion 16:Alpha 17:AlphaClipThreshold 20:Anisotropy "
     "23:RefractionIndex 26:Distortion 30:BakedGI 32:DepthOffset"},
    {"StackLitMasterNode", "HDRP StackLit Master", hdrp, Material::lit,
     "0:Position 44:Normal 45:Tangent 1:BaseColor 2:NormalTS 5:SubsurfaceMask 8:IridescenceMask 10:Specular "
     "12:Metallic 13:Emission 14:Smoothness 15:SmoothnessB 16:Occlusion 17:Alpha 18:AlphaClipThreshold 19:Anisotropy "
     "23:Distortion 25:CoatSmoothness 31:Haziness 34:BakedGI 39:CoatMask 42:DepthOffset"},
    {"FabricMasterNode", "HDRP Fabric Master", hdrp, Material::lit,
     "0:Position 19:Normal 20:Tangent 1:BaseColor 3:NormalTS 4:Smoothness 5:Occlusion 6:Specular 8:SubsurfaceMask "
     "11:Anisotropy 12:Emission 13:Alpha 14:AlphaClipThreshold 16:BakedGI 18:DepthOffset"},
    {"HairMasterNode", "HDRP Hair Master", hdrp, Material::lit,
     "0:Position 27:Normal 28:Tangent 1:BaseColor 2:NormalTS 5:HairStrandDirection 9:Smoothness 10:Occlusion "
     "11:Emission 12:Alpha 13:AlphaClipThreshold 24:BakedGI 26:DepthOffset"},
    {"EyeMasterNode", "HDRP Eye Master", hdrp, Material::lit,
     "0:Position 18:Normal 19:Tangent 1:BaseColor 3:NormalTS 4:IrisNormalTS 5:Smoothness 7:Occlusion 10:SubsurfaceMask "
     "11:Emission 12:Alpha 13:AlphaClipThreshold 15:BakedGI 17:DepthOffset"},
    {"DecalMasterNode", "HDRP Decal Master", hdrp, Material::decal,
     "1:BaseColor 2:Alpha 3:NormalTS 4:NormalAlpha 5:Metallic 6:Occlusion 7:Smoothness 9:Emission"},
};

}  // namespace

std::span<const MasterNode> master_nodes() { return masters; }

const MasterNode* find_master_node(std::string_view type) {
  // The earliest multi-JSON files name the same classes with a 1 after them.
  if (type.ends_with('1')) type.remove_suffix(1);
  for (const MasterNode& master : masters) {
    if (master.type == type) return &master;
  }
  return nullptr;
}

std::vector<Block> master_blocks(const MasterNode& master, const Node& node) {
  std::vector<Block> blocks;
  for (const std::string_view entry : split(master.slots, ' ')) {
    int id = 0;
    std::from_chars(entry.data(), entry.data() + entry.size(), id);
    if (node.slot(id) != nullptr) blocks.push_back({.name = entry.substr(entry.find(':') + 1), .input = {&node, id}});
  }
  return blocks;
}

}  // namespace shaderferry::graph
