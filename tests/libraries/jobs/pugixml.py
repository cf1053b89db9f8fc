"""pugixml: parse, walk, query, change and save. Python's own parser checks it."""

from pathlib import Path
from xml.etree import ElementTree

TEXT = """<shelf room="study">
  <book pages="412" lang="en">Dune</book>
  <book pages="96">Le Petit Prince &amp; <em>é</em></book>
  <map/>
</shelf>"""
USES = {
    "document": lambda lib, document: document.first_child().name() == "shelf",
    "result": lambda lib, result: result.description() == "No error",
    "shelf": lambda lib, shelf: shelf.attribute("room").value() == "study",
    "books": lambda lib, books: [book.attribute("pages").as_int() for book in books] == [412, 96],
    "children": lambda lib, children: [child.name() for child in children] == ["book", "book", "map", "note"],
    "pages": lambda lib, pages: pages.as_int() == 412,
    "selected": lambda lib, selected: [each.node().child_value() for each in selected] == ["Dune"],
    "queried": lambda lib, queried: queried.node().child_value() == "Dune",
    "note": lambda lib, note: note.text().get() == "dusty",
}


def outline(pugi, node):
    children = [outline(pugi, child) for child in node if child.type() == pugi.node_element]
    return node.name(), {each.name(): each.value() for each in node.attributes()}, node.child_value().strip(), children


def expected(element):
    return element.tag, element.attrib, (element.text or "").strip(), [expected(child) for child in element]


def run(lib, explicit):
    pugi = lib.pugi
    Path("given.xml").write_text(TEXT, "utf-8")
    document = pugi.xml_document()
    assert document.load_string("<a><b></a>").status == pugi.status_end_element_mismatch
    result = document.load_file("given.xml")
    shelf = document.child("shelf")
    assert (bool(result), outline(pugi, shelf)) == (True, expected(ElementTree.fromstring(TEXT)))
    books, children = list(shelf.children("book")), shelf.children()
    pages = books[0].attribute("pages")

    class Walker(pugi.xml_tree_walker):
        def for_each(self, node):
            names.append(node.name())
            return True

    names, walker = [], Walker()
    assert document.traverse(walker)
    assert list(filter(None, names)) == [each.tag for each in ElementTree.fromstring(TEXT).iter()]

    query = pugi.xpath_query("//book[@pages > 100]")
    selected, queried = document.select_nodes(query), query.evaluate_node(shelf)
    assert [each.node().child_value() for each in selected] == [queried.node().child_value()] == ["Dune"]

    note = shelf.append_child("note")
    assert note.append_attribute("stars").set_value(5)
    assert note.text().set("dusty")
    assert document.save_file("saved.xml")
    if explicit:
        document.reset()
        document.close()
    return dict(locals())


def verify():
    given = ElementTree.fromstring(TEXT)
    ElementTree.SubElement(given, "note", stars="5").text = "dusty"
    assert expected(ElementTree.parse("saved.xml").getroot()) == expected(given)
