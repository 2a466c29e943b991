// The nodes whose ports or code depend on their connections, on the target, or on settings that need arithmetic.
#pragma once

#include <string>

#include "graph/scope.h"
#include "graph/spaces.h"

namespace shaderferry::graph {

// channel_nodes.cpp
std::string append_formula(Scope& scope, const Node& node);
std::string channel_mask_formula(Scope& scope, const Node& node);
std::string channel_mixer_formula(Scope& scope, const Node& node);
std::string color_formula(Scope& scope, const Node& node);
std::string flip_formula(Scope& scope, const Node& node);
std::string invert_colors_formula(Scope& scope, const Node& node);
std::string matrix_formula(Scope& scope, const Node& node);
std::string matrix_split_formula(Scope& scope, const Node& node);
std::string multiply_formula(Scope& scope, const Node& node);
std::string noise_sine_wave_formula(Scope& scope, const Node& node);
std::string split_formula(Scope& scope, const Node& node);
std::string swizzle_formula(Scope& scope, const Node& node);

// space_nodes.cpp
std::string geometry_formula(Scope& scope, const Node& node, Geometry what);
template <Geometry what>
std::string geometry_formula(Scope& scope, const Node& node) {
  return geometry_formula(scope, node, what);
}
std::string hd_sample_buffer_formula(Scope& scope, const Node& node);
std::string normal_from_height_formula(Scope& scope, const Node& node);
std::string parallax_formula(Scope& scope, const Node& node);
std::string parallax_occlusion_formula(Scope& scope, const Node& node);
std::string screen_position_formula(Scope& scope, const Node& node);
std::string transform_formula(Scope& scope, const Node& node);
std::string transformation_matrix_formula(Scope& scope, const Node& node);
std::string triplanar_formula(Scope& scope, const Node& node);
std::string uv_formula(Scope& scope, const Node& node);
std::string view_vector_formula(Scope& scope, const Node& node);

// routing_nodes.cpp
std::string branch_on_connection_formula(Scope& scope, const Node& node);
std::string custom_interpolator_formula(Scope& scope, const Node& node);
std::string dropdown_formula(Scope& scope, const Node& node);
std::string keyword_formula(Scope& scope, const Node& node);
Value evaluate_gradient(Scope& scope, Port port);
Value evaluate_redirect(Scope& scope, Port port);
Type redirect_type(Scope& scope, Port port);
Value evaluate_sampler_state(Scope& scope, Port port);
Value evaluate_split_texture_transform(Scope& scope, Port port);
Value evaluate_texture_asset(Scope& scope, Port port);

}  // namespace shaderferry::graph
