from django.contrib.auth import views as auth
from django.urls import path

from campaigns.views import accounts, backups, editor_links, images, parties, party_files, streams
from campaigns.views.gm import dashboard, history, metadata, printouts, seat_management
from campaigns.views.gm.prep.page import handle_prep
from campaigns.views.player import join, phone, seat_requests

urlpatterns = [
    path("", parties.show_home, name="home"),
    path("healthz", accounts.check_health),
    path("setup/<str:token>/", accounts.create_first_account, name="setup"),
    path("sign-in/", accounts.SignInView.as_view(), name="sign-in"),
    path("sign-out/", auth.LogoutView.as_view(), name="sign-out"),
    path("password/", accounts.ChangePasswordView.as_view(), name="change-password"),
    path("invited/<str:token>/", accounts.accept_invitation, name="invited"),
    path("gamesmasters/", accounts.manage_gamesmasters, name="gamesmasters"),
    path("backup/", backups.download_new_backup, name="backup"),
    path("backups/", backups.manage_backups, name="backups"),
    path("progress/", party_files.show_progress, name="progress"),
    path("import/", party_files.upload_party, name="import-party"),
    path("gm/<uuid:party_id>/export/", party_files.download_party, name="export-party"),
    path("gm/<uuid:party_id>/delete/", party_files.delete_party, name="delete-party"),
    path("gm/<uuid:party_id>/bring-back/", party_files.restore_party, name="bring-back"),
    path("gm/<uuid:party_id>/live/", streams.open_gm_stream, name="gm-live"),
    path("gm/<uuid:party_id>/", dashboard.handle_dashboard, name="dashboard"),
    path("gm/<uuid:party_id>/history/", history.handle_history, name="history"),
    path("gm/<uuid:party_id>/seats/", seat_management.manage_seats, name="seats"),
    path("gm/<uuid:party_id>/seats/<uuid:seat_id>/", phone.preview_seat, name="peek"),
    path("gm/<uuid:party_id>/seats/<uuid:seat_id>/<str:token>.webp", phone.preview_seat_picture),
    path("gm/<uuid:party_id>/pictures/<str:entry>", images.serve_gm_image, name="gm-picture"),
    path("gm/<uuid:party_id>/handouts.pdf", printouts.print_handouts, name="print-handouts"),
    path("gm/<uuid:party_id>/print/", printouts.print_sheets_and_fight, name="print-sheets"),
    path("gm/<uuid:party_id>/print/night/", printouts.print_night, name="print-night"),
    path("gm/<uuid:party_id>/desk/", metadata.update_metadata, name="desk"),
    path("gm/<uuid:party_id>/chronicle.md", metadata.export_chronicle, name="chronicle"),
    path("gm/<uuid:party_id>/prep/", handle_prep, name="prep"),
    path("floors/<str:signed>.webp", images.serve_floor, name="floor"),
    path("j/", join.enter_code, name="enter-code"),
    path("j/<str:code>/", join.join_party, name="join"),
    path("play/<uuid:party_id>/", phone.handle_phone, name="phone"),
    path("play/<uuid:party_id>/live/", streams.open_seat_stream, name="seat-live"),
    path("play/<uuid:party_id>/seat/", seat_requests.handle_seat_request, name="seat-action"),
    path("play/<uuid:party_id>/<str:token>.webp", phone.serve_picture),
    path("admin/entry/<str:full_id>/", editor_links.edit_entry, name="edit-entry"),
    path("admin/login/", accounts.redirect_to_sign_in),
]
