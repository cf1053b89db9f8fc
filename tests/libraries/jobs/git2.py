"""libgit2: commit twice, branch, and walk the history. The `git` command checks it."""

import subprocess
from pathlib import Path

from tensorbind.runtime import Array

WHEN = 1_700_000_000
USES = {
    "repository": lambda lib, repository: lib.git_repository_is_empty(repository) == 0,
    "index": lambda lib, index: lib.git_index_write_tree(lib.git_oid(), index) == 0,
    "signature": lambda lib, signature: signature.name == "Ada",
    "tree": lambda lib, tree: lib.git_repository_is_bare(lib.git_tree_owner(tree)) == 0,
    "entry": lambda lib, entry: lib.git_tree_entry_name(entry) == "notes.txt",
    "blob": lambda lib, blob: lib.git_blob_rawsize(blob) == 8,
    "second": lambda lib, commit: lib.git_commit_message(ok(lib.git_commit_parent(commit, 0))) == "First\n",
    "branch": lambda lib, branch: lib.git_branch_is_head(branch) == 0,
    "head": lambda lib, head: ok(lib.git_reference_peel(head, lib.GIT_OBJECT_COMMIT)),
    "target": lambda lib, target: lib.git_oid_tostr_s(target) == git("rev-parse", "HEAD"),
    "walk": lambda lib, walk: lib.git_revwalk_push_head(walk) == 0,
}


def git(*arguments):
    return subprocess.check_output(["git", "-C", "work", *arguments], text=True).strip()


def ok(outputs):
    status, value = outputs
    assert status == 0
    return value


def stage(lib, repository, index, text):
    Path("work/notes.txt").write_text(text, "utf-8")
    tree_id = lib.git_oid()
    assert lib.git_index_add_bypath(index, "notes.txt") == 0
    assert lib.git_index_write(index) == 0
    assert lib.git_index_write_tree(tree_id, index) == 0
    return ok(lib.git_tree_lookup(repository, tree_id))


def commit(lib, repository, signature, message, tree, parents):
    made = lib.git_oid()
    assert lib.git_commit_create(made, repository, "HEAD", signature, signature, "UTF-8", message, tree, parents) == 0
    assert lib.git_oid_tostr_s(made) == git("rev-parse", "HEAD")
    return ok(lib.git_commit_lookup(repository, made))


def run(lib, explicit):
    assert lib.git_libgit2_init() == 1
    repository = ok(lib.git_repository_init("work", 0))
    index = ok(lib.git_repository_index(repository))
    signature = ok(lib.git_signature_new("Ada", "ada@example.com", WHEN, 0))
    old_tree = stage(lib, repository, index, "one\n")
    first = commit(lib, repository, signature, "First\n", old_tree, [])
    tree = stage(lib, repository, index, "one\ntwo\n")
    second = commit(lib, repository, signature, "Second\n", tree, [first])

    branch = ok(lib.git_branch_create(repository, "topic", first, 0))
    head = ok(lib.git_repository_head(repository))
    target = lib.git_reference_target(head)
    assert (ok(lib.git_branch_name(branch)), lib.git_reference_name(head)) == ("topic", git("symbolic-ref", "HEAD"))

    entry = lib.git_tree_entry_byindex(tree, 0)
    blob = ok(lib.git_blob_lookup(repository, lib.git_tree_entry_id(entry)))
    assert bytes(Array.cast(lib.git_blob_rawcontent(blob), "uint8", lib.git_blob_rawsize(blob))) == b"one\ntwo\n"

    walk, each, history = ok(lib.git_revwalk_new(repository)), lib.git_oid(), []
    assert lib.git_revwalk_push_head(walk) == 0
    while lib.git_revwalk_next(each, walk) == 0:
        history.append(lib.git_oid_tostr_s(each))
    assert history == git("rev-list", "HEAD").split()

    if explicit:
        lib.git_revwalk_free(walk)
        lib.git_blob_free(blob)
        lib.git_reference_free(head)
        lib.git_reference_free(branch)
        lib.git_commit_free(second)
        lib.git_commit_free(first)
        lib.git_tree_free(tree)
        lib.git_tree_free(old_tree)
        lib.git_signature_free(signature)
        lib.git_index_free(index)
        lib.git_repository_free(repository)
        assert lib.git_libgit2_shutdown() == 0
    return dict(locals())


def verify():
    assert git("log", "--format=%s %an %at").splitlines() == [f"Second Ada {WHEN}", f"First Ada {WHEN}"]
    assert (git("rev-parse", "topic"), git("show", "topic:notes.txt")) == (git("rev-parse", "HEAD~"), "one")
    assert (git("status", "--porcelain"), git("fsck", "--strict")) == ("", "")
