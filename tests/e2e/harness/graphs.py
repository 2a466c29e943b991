"""Writes Shader Graph files, in either format, from nodes that are put together in Python.

    graph(BaseColor=node("Add", 2, UV, 0.25))

is an Add node whose output slot 2 feeds Base Color, with a UV node in its slot 0 and a typed-in number in its slot 1.
"""
import hashlib
import json
from dataclasses import dataclass, field

import numpy as np

PREFIX = "UnityEditor.ShaderGraph."
OBJECT, VIEW, WORLD, TANGENT, ABSOLUTE_WORLD, SCREEN = range(6)


@dataclass(eq=False)
class Item:
    """Anything that the file stores with a class: a slot, a property, a keyword, a target..."""
    kind: str
    fields: dict = field(default_factory=dict)


@dataclass(eq=False)
class GraphNode(Item):
    inputs: dict = field(default_factory=dict)  # by slot: an Output, a number or tuple, a slot, or (Output, slot)
    output_slots: dict = field(default_factory=dict)


@dataclass
class Output:
    node: GraphNode
    slot: int

    def __getitem__(self, slot):
        """Another output of the same node."""
        return Output(self.node, slot)


def numbers(value, keys="xyzw"):
    return dict(zip(keys, np.broadcast_to(value, 4).tolist() if np.ndim(value) == 0 else [*value, 0, 0, 0]))


def slot(kind, value=None, name="", **fields):
    stored = {} if value is None else {"m_Value": numbers(value) if isinstance(value, tuple) else value}
    return Item(f"{kind}MaterialSlot", {"m_DisplayName": name, "m_ShaderOutputName": name, **stored, **fields})


def node(kind, output, *inputs, slots=None, **settings):
    """`inputs` go to the slots from 0 on, and `slots` gives others. None leaves a slot out."""
    given = {key: value for key, value in {**dict(enumerate(inputs)), **(slots or {})}.items() if value is not None}
    is_plain = kind.endswith(("Data", "SampleGradient", "ResolveNormal")) or "." in kind
    return Output(GraphNode(kind if is_plain else f"{kind}Node", {"m_Name": kind, **settings}, given), output)


def guid_of(name):
    return hashlib.md5(name.encode()).hexdigest()


def meta(name):
    return f"fileFormatVersion: 2\nguid: {guid_of(name)}\n"


def with_metas(files):
    return {**files, **{f"{name}.meta": meta(name) for name in files}}


def _input(kind, name, **fields):
    text = guid_of(name)
    dashed = "-".join((text[:8], text[8:12], text[12:16], text[16:20], text[20:]))
    return Item(
        kind, {
            "m_Guid": {"m_GuidSerialized": dashed}, "m_Name": name.strip("_"), "m_OverrideReferenceName": name,
            "m_GeneratePropertyBlock": True, **fields
        })


def prop(kind, name, value=None, **fields):
    """A Property node. Its `.node.fields["m_Property"]` is the property."""
    stored = numbers(value, "rgba" if kind == "Color" else "xyzw") if isinstance(value, tuple) else value
    return node("Property", 0, m_Property=_input(f"Internal.{kind}ShaderProperty", name, m_Value=stored, **fields))


def keyword(name, choices, value=0, **fields):
    """`choices` is (on, off), or maps an enum's entries to their inputs."""
    is_enum = isinstance(choices, dict)
    entries = [{"id": 7 - i, "displayName": each.title(), "referenceName": each}
               for i, each in enumerate(choices if is_enum else [])]
    item = _input("ShaderKeyword", name, m_SGVersion=1, m_KeywordType=int(is_enum), m_Entries=entries, m_Value=value,
                  **fields)
    inputs = {entry["id"]: choices[entry["referenceName"]] for entry in entries} or {1: choices[0], 2: choices[1]}
    return node("Keyword", 0, slots=inputs, m_Keyword=item)


def dropdown(name, choices, value=0):
    entries = [{"id": i + 1, "displayName": each} for i, each in enumerate(choices)]
    item = _input("ShaderDropdown", name, m_Entries=entries, m_Value=value)
    return node("Dropdown", 0, None, *choices.values(), m_Dropdown=item)


def custom_function(name, inputs, outputs, body=None, file=None, **settings):
    """`inputs` maps a port's name to its class and value, and `outputs` to its class. Gives the first output."""
    given = [(value, slot(kind, name=port)) if isinstance(value, Output) else slot(kind, value, port)
             for port, (kind, value) in inputs.items()]
    result = node("CustomFunction", len(given), *given, m_SGVersion=1, m_FunctionName=name, m_FunctionBody=body or "",
                  m_SourceType=int(file is None), m_FunctionSource=guid_of(file) if file else "", **settings)
    result.node.output_slots = {len(given) + i: slot(kind, name=port) for i, (port, kind) in enumerate(outputs.items())}
    return result


def use(file, output=1, choices=None, guid=None, **arguments):
    """A Sub Graph node. `arguments` are by the reference names of the sub graph's properties."""
    ids = [-1000 - i for i in range(len(arguments))]
    return node("SubGraph", output, slots=dict(zip(ids, arguments.values())), m_Name=file.split(".")[0],
                m_SerializedSubGraph=json.dumps({"subGraph": {"fileID": 1, "guid": guid or guid_of(file)}}, indent=4),
                m_PropertyGuids=[_input("", name).fields["m_Guid"]["m_GuidSerialized"] for name in arguments],
                m_PropertyIds=ids, m_Dropdowns=list(choices or {}), m_DropdownSelectedEntries=list((choices
                                                                                                    or {}).values()))


def group(title):
    """For a node's m_Group."""
    return Item("GroupData", {"m_Title": title})


def note(title, text, x=0, y=0):
    return Item("StickyNoteData",
                {"m_Title": title, "m_Content": text, "m_Position": {"x": x, "y": y, "width": 200, "height": 100}})


def urp(material="Unlit", sub_target=None, datas=(), pipeline="Universal", **fields):
    sub_target = Item(f"{pipeline}{material}SubTarget", {"m_SGVersion": 2, **(sub_target or {})})
    return Item(f"{pipeline}Target",
                {"m_SGVersion": 2, "m_ActiveSubTarget": sub_target, "m_Datas": list(datas), **fields})


UV = node("UV", 0)
U = node("Split", 1, UV)
V = U[2]
VERTEX_BLOCKS = ("Position", "Normal", "Tangent")


def reachable(ends):
    """Each node with its distance from the end of the graph, which places it."""
    depths, pending = {}, [(end, 0) for end in ends]
    while pending:
        current, depth = pending.pop(0)
        if current not in depths:
            depths[current] = depth
            pending += [(source.node, depth + 1) for _, source, _ in _inputs(current) if source]
    return depths


def _inputs(graph_node):
    for key, value in graph_node.inputs.items():
        if isinstance(value, tuple) and isinstance(value[0], Output):
            yield key, *value
        elif isinstance(value, Output):
            yield key, value, slot("DynamicVector", (0, ))
        else:
            yield key, None, value if isinstance(value, Item) else slot("DynamicVector", numbers(value))


class _File:

    def __init__(self, ends, is_old):
        self.is_old, self.ids, self.objects = is_old, {}, []
        self.depths = reachable(ends)
        self.rows = {}

    def id_of(self, item):
        return self.ids.setdefault(item, f"{len(self.ids) + 1:032x}")

    def stored(self, value):
        if isinstance(value, list):
            return [self.stored(each) for each in value]
        if not isinstance(value, Item):
            return value
        if value in self.ids and not self.is_old and any(each is value for each, _ in self.objects):
            return {"m_Id": self.id_of(value)}
        kind = value.kind if value.kind.startswith("Project.") else PREFIX + value.kind
        data = self.fields(value)
        if self.is_old:
            data = {"m_GuidSerialized": self.id_of(value), **data}
            is_plain = value.kind in ("GroupData", "StickyNoteData")
            return data if is_plain else {"typeInfo": {"fullName": kind}, "JSONnodeData": json.dumps(data, indent=4)}
        self.objects.append((value, {"m_Type": kind, "m_ObjectId": self.id_of(value), **data}))
        return {"m_Id": self.id_of(value)}

    def fields(self, item):
        data = {}
        for key, value in item.fields.items():
            if self.is_old and isinstance(value, Item):
                data[f"{key}GuidSerialized"] = value.fields.get("m_Guid",
                                                                {}).get("m_GuidSerialized") or self.id_of(value)
            else:
                data[key] = self.stored(value)
        if isinstance(item, GraphNode):
            slots = [Item(each.kind, {**each.fields, "m_Id": key, "m_SlotType": 0}) for key, _, each in _inputs(item)]
            slots += [
                Item(each.kind, {**each.fields, "m_Id": key, "m_SlotType": 1})
                for key, each in item.output_slots.items()
            ]
            data["m_SerializableSlots" if self.is_old else "m_Slots"] = self.stored(slots)
            row = self.rows[self.depths[item]] = self.rows.get(self.depths[item], -1) + 1
            data["m_DrawState"] = {
                "m_Position": {"x": -250 * self.depths[item], "y": 150 * row, "width": 150, "height": 100}
            }
        return data

    def edges(self):

        def end(graph_node, key):
            named = self.id_of(graph_node)
            return {
                "m_SlotId": key, **({"m_NodeGUIDSerialized": named} if self.is_old else {"m_Node": {"m_Id": named}})
            }

        edges = [{"m_OutputSlot": end(source.node, source.slot), "m_InputSlot": end(each, key)} for each in self.depths
                 for key, source, _ in _inputs(each) if source]
        return [self.stored(Item("Edge", edge)) for edge in edges] if self.is_old else edges

    def named_by(self, key):
        return list(dict.fromkeys(each.fields[key] for each in self.depths if key in each.fields))

    def text(self, notes=(), **root):
        lists = {("m_Nodes", "m_SerializableNodes"): list(self.depths),
                 ("m_Properties", "m_SerializedProperties"): self.named_by("m_Property"),
                 ("m_Keywords", "m_SerializedKeywords"): self.named_by("m_Keyword"),
                 ("m_Dropdowns", "m_Dropdowns"): self.named_by("m_Dropdown"),
                 ("m_GroupDatas", "m_Groups"): self.named_by("m_Group"),
                 ("m_StickyNoteDatas", "m_StickyNotes"): list(notes)}
        data = {names[self.is_old]: self.stored(items) for names, items in lists.items()}
        data["m_SerializableEdges" if self.is_old else "m_Edges"] = self.edges()
        for key, value in root.items():
            data[key] = {"m_Blocks": self.stored(value)} if key.endswith("Context") else self.stored(value)
        first = data if self.is_old else {
            "m_SGVersion": 3, "m_Type": PREFIX + "GraphData", "m_ObjectId": "root", **data
        }
        return "".join(json.dumps(each, indent=4) + "\n\n" for each in [first, *(each for _, each in self.objects)])


def graph(target=None, notes=(), **blocks):
    """A current file. A custom interpolator's block is named as in "Tint#3"."""
    contexts = {"Vertex": [], "Surface": []}
    for name, value in blocks.items():
        stage = "Vertex" if name in VERTEX_BLOCKS or "#" in name else "Surface"
        contexts[stage].append(node("Block", 0, value, m_SerializedDescriptor=f"{stage}Description.{name}").node)
    return _File(contexts["Vertex"] + contexts["Surface"],
                 False).text(notes, m_VertexContext=contexts["Vertex"], m_FragmentContext=contexts["Surface"],
                             m_ActiveTargets=[target or urp()])


def old_graph(master, notes=()):
    """A file of Shader Graph 8 or earlier. `master` is a node() such as "UnlitMaster"."""
    return _File([master.node], True).text(notes)


def sub_graph(is_old=False, notes=(), **outputs):
    """`outputs` maps a name to its class and value. They get the slots from 1 on."""
    given = [(value, slot(kind, name=name)) for name, (kind, value) in outputs.items()]
    return _File([node("SubGraphOutput", 0, None, *given).node], is_old).text(notes)
