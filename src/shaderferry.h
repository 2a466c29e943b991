// The library's public interface, which docs/api.md describes.
#pragma once

#include "graph/read_graph.h"
#include "port/port.h"
#include "project/convert.h"
#include "shaderlab/read_shaderlab.h"
