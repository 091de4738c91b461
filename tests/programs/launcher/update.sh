#!/usr/bin/env bash
# Updates students' copies of a small course, in every state that they may be in.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "line $LINENO failed, after this output:"; cat "$scratch/output"' ERR
set -E
export HOME=$scratch XDG_CONFIG_HOME=$scratch GIT_CONFIG_NOSYSTEM=1
git config --global user.name test
git config --global user.email test@example.org
course=$scratch/course
e=ch01_a/01_b/exercises
before_move=ch01_a/02_moved/exercises
after_move=ch02_c/01_moved/exercises

write_file() { mkdir -p "$(dirname "$1")" && printf '%s\n' "$2" >"$1"; }
expect_text() { printf '%s\n' "$2" | cmp - "$1"; }
has_output() { grep -q -- "$1" "$scratch/output"; }
commit_all() { git add --all && git commit --quiet -m "$1"; }
run_update() { "$BASH" ./workbook update "$@" >"$scratch/output" 2>&1; }
expect_status() { [[ $(git status --porcelain | tr '\n' ';') == "$1" ]]; }
take_snapshot() { git rev-parse HEAD && git ls-files --stage && find . -name .git -prune -o -type f -exec cksum {} + | sort; }

# expect_refusal PATTERN [WORD...]
expect_refusal() {
  local before
  before=$(take_snapshot)
  if run_update "${@:2}"; then return 1; fi
  has_output "$1" && [[ $(take_snapshot) == "$before" ]]
}

git init --quiet --initial-branch=main "$course" && cd "$course"
mkdir tools && cp "$1/workbook" "$1/.gitignore" . && cp -R "$1/tools/launcher" tools
for file in $e/{answered,untouched,steady,dropped}.cpp lesson.cpp steady.txt gone/file to_directory to_file/file; do
  write_file "$file" old
done
for name in follower renewed; do write_file $before_move/$name.cpp "old $name"; done
commit_all first && git tag first
git rm --quiet -r gone to_directory to_file $e/dropped.cpp $before_move
for name in follower renewed; do write_file $after_move/$name.cpp "new $name"; done
for file in $e/{answered,untouched,added}.cpp lesson.cpp "new directory/새 글.md" to_directory/file to_file; do write_file "$file" new; done
# Both scripts change under the shell that is reading them.
for script in workbook tools/launcher/update.sh; do
  { head -n 1 "$script" && printf '# %2000s\n' moved && tail -n +2 "$script"; } >"$scratch/script"
  cat "$scratch/script" >"$script"
done
echo '* -text' >.gitattributes
commit_all second && git tag second

answer=$'mine \r\n\xff'
# clone_course [FLAG...]: a copy of the first course, with three answers.
clone_course() {
  local file
  cd "$scratch" && rm -rf "my copy"
  git -C "$course" update-ref refs/heads/main first
  git clone --quiet "$@" "$course" "my copy" && cd "my copy"
  git -C "$course" update-ref refs/heads/main second
  for file in answered steady dropped; do write_file $e/$file.cpp "$answer"; done
}

expect_updated() {
  local file
  for file in answered steady dropped; do expect_text $e/$file.cpp "$answer"; done
  for file in $e/{untouched,added}.cpp lesson.cpp "new directory/새 글.md" to_directory/file to_file; do expect_text "$file" "${1-new}"; done
  cmp workbook "$course/workbook"
  [[ -x workbook && ! -e gone && ! -e .update ]] || return 1
  git merge-base --is-ancestor origin/main HEAD
}
answers=" M $e/answered.cpp; M $e/steady.cpp;?? $e/dropped.cpp;"

echo "answers, other edits and the student's own files are kept"
clone_course
write_file steady.txt mine && write_file notes.txt mine
run_update
expect_updated
expect_text steady.txt mine
expect_text notes.txt mine
has_output 'starter of answered has changed'
has_output 'no longer has .*dropped.cpp'
if has_output 'steady\|untouched'; then false; fi
git restore steady.txt && rm notes.txt
expect_status "$answers"
run_update
expect_updated
expect_text "$scratch/output" 'The workbook is up to date.'

echo "an answer follows its exercise to another directory, with the student's other files"
expect_moved() {
  expect_text $after_move/follower.cpp "$answer"
  expect_text $after_move/follower.cpp.1.saved earlier
  expect_text $after_move/renewed.cpp "new renewed"
  [[ ! -e ${before_move%/*} ]]
}
answer_moved_exercise() {
  write_file $before_move/follower.cpp "$answer"
  write_file $before_move/follower.cpp.1.saved earlier
  echo '*.saved' >.git/info/exclude
}
clone_course
answer_moved_exercise
run_update
expect_moved
has_output "moved with its exercise, to $after_move/follower.cpp"
eval "$(grep -o 'git diff.*follower.cpp' "$scratch/output")" | grep -q '^+new follower'
clone_course
answer_moved_exercise
commit_all mine
run_update
expect_moved
expect_status ''
clone_course
answer_moved_exercise
write_file $after_move/follower.cpp rival
expect_refusal 'in its way'

echo "a starter is renewed after each amended commit, and the answers stay"
amend_course() {
  write_file "$course/$e/untouched.cpp" "$1"
  git -C "$course" commit --quiet --all --amend --no-edit
}
for has_commits in false true; do
  git -C "$course" reset --quiet --hard second
  cd "$scratch" && rm -rf "my copy" && git clone --quiet "$course" "my copy" && cd "my copy"
  write_file $e/answered.cpp "$answer"
  if $has_commits; then commit_all mine; fi
  for version in amended "amended again"; do
    amend_course "$version"
    if $has_commits; then git fetch --quiet; fi # as an editor does by itself
    run_update
    expect_text "$scratch/output" 'The workbook is up to date.'
    expect_text $e/untouched.cpp "$version"
    expect_text $e/answered.cpp "$answer"
  done
done

echo "an answer that the student has pushed survives the teacher's forced push"
git -C "$course" config receive.denyCurrentBranch ignore
git push --quiet
git -C "$course" reset --quiet --hard second
amend_course forced
run_update
expect_text $e/answered.cpp "$answer"
expect_text $e/untouched.cpp forced
git -C "$course" reset --quiet --hard second

echo "a ZIP download is told how to move its answers, and that works"
clone_course
answer_moved_exercise
rm -rf .git && mv "$scratch/my copy" "$scratch/my download" && cd "$scratch/my download"
if run_update; then false; fi
advice=$(grep 'workbook update --import' "$scratch/output")
git clone --quiet "$course" "$scratch/my copy" && cd "$scratch/my copy"
write_file $e/steady.cpp newer
eval "$advice" >"$scratch/output"
expect_status " M $e/answered.cpp; M $e/steady.cpp; M $after_move/follower.cpp;"
expect_text $e/answered.cpp "$answer"
expect_text $after_move/follower.cpp "$answer"
expect_text $e/steady.cpp newer
has_output 'steady.cpp was not copied'
has_output 'dropped.cpp was not copied'

echo "it stops at an edit that it cannot keep, and its advice works"
clone_course
write_file lesson.cpp mine
expect_refusal 'lesson.cpp has changed both'
git commit --quiet -m mine lesson.cpp
expect_refusal 'lesson.cpp has changed both'
eval "$(grep 'git restore' "$scratch/output")"
run_update
expect_updated
expect_status "$answers"

echo "it stops at whatever is in the way"
for file in $e/added.cpp "new directory" $e/added.cpp/file to_file/mine; do
  clone_course
  write_file "$file" mine
  echo "${file##*/}" >.git/info/exclude # git itself overwrites what it ignores
  expect_refusal 'in its way'
done

echo "a deleted file stays deleted"
clone_course
rm lesson.cpp
run_update
has_output 'You have deleted lesson.cpp'
expect_status " M $e/answered.cpp; M $e/steady.cpp; D lesson.cpp;?? $e/dropped.cpp;"

echo "commits and staged work are kept"
clone_course
write_file $e/answered.cpp committed && write_file own.txt mine && commit_all mine
mine=$(git rev-parse HEAD)
write_file $e/answered.cpp staged && git add $e/answered.cpp && write_file $e/answered.cpp "$answer"
run_update
expect_updated
[[ $(git rev-parse HEAD^) == "$mine" && $(git show HEAD:$e/answered.cpp :$e/answered.cpp) == $'committed\nstaged' ]] || false
expect_status "MM $e/answered.cpp;"

echo "a copy with Windows line ends, updated straight from git as an older copy is"
clone_course --config core.autocrlf=true
expect_text steady.txt $'old\r'
git fetch --quiet && git show origin/main:tools/launcher/update.sh | "$BASH" >"$scratch/output"
expect_updated
expect_text steady.txt old
expect_status "$answers"

echo "it says what is wrong with git"
clone_course
expect_refusal 'no branch origin/absent' origin/absent
expect_refusal 'none of the remotes' elsewhere/main
git switch --quiet --create own
expect_refusal 'follows no course'
git remote set-url origin "$scratch/absent"
expect_refusal 'could not fetch' origin/main
git remote set-url origin "$course"
run_update origin/main
expect_updated
clone_course
commit_all mine
git pull --quiet --no-rebase >/dev/null 2>&1 || true
expect_refusal 'middle of a merge'

echo "it is killed before each thing that it changes, and the course moves on meanwhile"
cd "$course" && git reset --quiet --hard second
for file in $e/{untouched,added}.cpp lesson.cpp "new directory/새 글.md" to_directory/file to_file; do write_file "$file" newer; done
commit_all third && git tag third
mkdir "$scratch/bin"
for tool in git mv rm rmdir mkdir; do
  cat >"$scratch/bin/$tool" <<END
#!/bin/sh
case "$tool \$1" in "git update-"* | "git fetch" | "git commit-tree" | [mr]*)
  read -r left <"$scratch/left"
  echo \$((left - 1)) >"$scratch/left"
  if [ "\$left" = 0 ]; then kill -KILL "\$UPDATE_PID"; fi
  if [ "\$left" -le 0 ]; then exit 1; fi ;;
esac
exec "$(command -v $tool)" "\$@"
END
  chmod +x "$scratch/bin/$tool"
done
for ((step = 0; ; step++)); do
  clone_course
  answer_moved_exercise
  if ((step % 2)); then commit_all mine; fi
  echo $step >"$scratch/left"
  # shellcheck disable=SC2016 # that shell expands it
  if { PATH=$scratch/bin:$PATH "$BASH" -c 'UPDATE_PID=$$ exec "$BASH" ./workbook update'; } >"$scratch/output" 2>&1; then break; fi
  for file in answered steady dropped; do expect_text $e/$file.cpp "$answer"; done
  if [[ -f .update/target ]]; then
    if "$BASH" ./workbook list >"$scratch/output" 2>&1; then false; fi
    has_output 'update was interrupted'
  fi
  git -C "$course" update-ref refs/heads/main third
  run_update
  expect_updated newer
  expect_moved
  if ((step % 2)); then expect_status ''; else expect_status "${answers/\?\?/ M $after_move/follower.cpp;??}"; fi
done
echo "it recovered from $step interruptions"
((step > 20))
