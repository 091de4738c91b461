// Enlarges a figure when it is clicked, and lets the reader pause an animation.
"use strict";
{
  const messages = document.body.dataset;

  /**
   * Shows `image` in a dialog, scrolled to the part that was clicked. The dialog has a history entry, so Back closes it.
   * @param {HTMLImageElement} image
   * @param {number} relativeX from 0 at its left edge to 1 at its right
   */
  const enlargeImage = async (image, relativeX) => {
    const dialog = Object.assign(document.createElement("dialog"), { className: "enlarged" });
    const largeImage = Object.assign(new Image(), { src: image.src, alt: image.alt });
    dialog.append(Object.assign(document.createElement("button"), { textContent: messages.close }), largeImage);
    await largeImage.decode();
    if (document.querySelector("dialog")) return; // the second click of a double click

    let hasHistoryEntry = true;
    history.pushState(history.state, "");
    addEventListener("popstate", () => {
      hasHistoryEntry = false;
      dialog.close();
    }, { once: true });
    dialog.addEventListener("click", () => dialog.close());
    dialog.addEventListener("close", () => {
      dialog.remove();
      if (hasHistoryEntry) history.back();
    });
    document.body.append(dialog);
    dialog.showModal();
    dialog.scrollLeft = relativeX * largeImage.width - dialog.clientWidth / 2;
  };

  /**
   * Replaces a GIF with a canvas that plays it, since an img element cannot be paused.
   * @param {HTMLImageElement} image
   */
  const makePausable = async (image) => {
    const source = { data: await (await fetch(image.src)).arrayBuffer(), type: "image/gif" };
    let decoder = new ImageDecoder(source);
    await Promise.all([decoder.tracks.ready, decoder.completed, image.decode()]);
    const { frameCount } = decoder.tracks[0];
    const size = { width: image.naturalWidth, height: image.naturalHeight };
    const canvas = Object.assign(document.createElement("canvas"), size, { role: "img", ariaLabel: image.alt });
    const button = Object.assign(document.createElement("button"), { className: "pause" });

    let isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const updateButton = () => (button.textContent = (isPlaying ? messages.pause : messages.play) ?? "");
    button.addEventListener("click", () => {
      isPlaying = !isPlaying;
      updateButton();
    });
    updateButton();
    image.replaceWith(canvas);
    (canvas.closest("a") ?? canvas).after(button);

    for (let frameIndex = isPlaying ? 0 : frameCount - 1; ; frameIndex = (frameIndex + 1) % frameCount) {
      const { image: frame } = await decoder.decode({ frameIndex });
      canvas.getContext("2d")?.drawImage(frame, 0, 0);
      const milliseconds = (frame.duration ?? 0) / 1000;
      frame.close();
      if (frameIndex === frameCount - 1) { // in the next loop, Firefox would return the frames that are now closed
        decoder.close();
        decoder = new ImageDecoder(source);
      }
      if (isPlaying) await new Promise((resolve) => setTimeout(resolve, milliseconds));
      if (!isPlaying) await new Promise((resolve) => button.addEventListener("click", resolve, { once: true }));
    }
  };

  for (const image of document.querySelectorAll("img")) {
    const link = image.closest("a");
    if (image.src.startsWith("data:image/gif") && "ImageDecoder" in window) makePausable(image);
    if (!link?.matches(".figure > a")) continue;
    link.addEventListener("click", (event) => {
      event.preventDefault();
      const { left, width } = link.getBoundingClientRect();
      enlargeImage(image, (event.clientX - left) / width);
    });
  }
}
