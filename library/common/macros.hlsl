// Macros that every pipeline shares.

#define CBUFFER_START(name)
#define CBUFFER_END
#define GLOBAL_CBUFFER_START(name, slot)
#define GLOBAL_CBUFFER_END
#define UNITY_BRANCH
#define UNITY_FLATTEN
#define UNITY_UNROLL
#define UNITY_UNROLLX(count)
#define UNITY_LOOP
#define UNITY_FASTOPT
#define UNITY_INITIALIZE_OUTPUT(type, name) name = (type)0;
#define TRANSFORM_TEX(uv, name) ((uv).xy * name##_ST.xy + name##_ST.zw)
#define UNITY_NEAR_CLIP_VALUE (1.0)
#define UNITY_RAW_FAR_CLIP_VALUE (0.0)

// Godot instances meshes and draws both eyes by itself, so a shader has nothing to pass on.
#define UNITY_VERTEX_INPUT_INSTANCE_ID
#define UNITY_INSTANCE_ID
#define UNITY_SETUP_INSTANCE_ID(input)
#define UNITY_TRANSFER_INSTANCE_ID(input, output)
#define UNITY_GET_INSTANCE_ID(input) unity_InstanceID
#define UNITY_VERTEX_OUTPUT_STEREO
#define UNITY_VERTEX_OUTPUT_STEREO_EYE_INDEX
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output)
#define UNITY_INITIALIZE_OUTPUT_STEREO_EYE_INDEX(output)
#define UNITY_TRANSFER_VERTEX_OUTPUT_STEREO(input, output)
#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input)
#define UNITY_XR_ASSIGN_VIEW_INDEX(index)

// Before 2017.3 the buffer of instanced properties had no name.
#define UNITY_INSTANCING_BUFFER_START(name)
#define UNITY_INSTANCING_BUFFER_END(name)
#define UNITY_INSTANCING_CBUFFER_START(name)
#define UNITY_INSTANCING_CBUFFER_END
#define UNITY_INSTANCING_CBUFFER_SCOPE_BEGIN(name)
#define UNITY_INSTANCING_CBUFFER_SCOPE_END
#define UNITY_DEFINE_INSTANCED_PROP(type, name) [instance] type name;
#define SF_SECOND_ARGUMENT(first, second, ...) second
#define UNITY_ACCESS_INSTANCED_PROP(...) SF_SECOND_ARGUMENT(__VA_ARGS__, __VA_ARGS__)
