// Sends a file as soon as it is chosen, or dropped anywhere on a page that asks for one.

/** @returns {HTMLInputElement | null} */
const dropBox = () => document.querySelector("input[data-drop]");

document.addEventListener("dragover", (event) => {
  if (dropBox() && event.dataTransfer?.types.includes("Files")) event.preventDefault();
});

document.addEventListener("drop", (event) => {
  const [box, files] = [dropBox(), event.dataTransfer?.files];
  if (!box || !files?.length) return;
  event.preventDefault();
  box.files = files;
  box.dispatchEvent(new Event("change", { bubbles: true }));
});

document.addEventListener("change", ({ target }) => {
  const box = dropBox();
  const [file, name] = [box?.files?.[0], box?.form?.elements.namedItem("name")];
  if (target !== box || !file || !(name instanceof HTMLInputElement)) return;
  name.value = file.name;
  name.form?.requestSubmit();
});
