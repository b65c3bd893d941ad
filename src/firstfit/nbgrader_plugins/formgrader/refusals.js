// The formgrader's dialogs ignore errors, and show the change as if it had been saved.
$(document).ajaxError((event, request) => {
  const refusal = request.responseJSON?.refusal;
  if (!refusal) return;
  $(".modal, .modal-backdrop").remove();
  const dialog = createModal("refusal-modal", "Nothing was saved", $("<p/>").text(refusal));
  dialog.on("hidden.bs.modal", () => location.reload());
});
