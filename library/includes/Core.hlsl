// Shaders that serve several pipelines tell them apart by include guards.
#define UNIVERSAL_PIPELINE_CORE_INCLUDED
